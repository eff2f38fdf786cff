package cardclash.site;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class IdleClassesTest {
    @Test
    void aClassThatNoCodeNamesGoesWithTheInterfaceThatOnlyItNamed() {
        String script =
                "let Face=G(0),Idle=G(),Made=G();new Made;T([Face,0,O,[],1537,0,0,0,Idle,0,O,[Face],17,0,0,0,Made,0,O,[],1,0,0,0,]);";
        assertThat(IdleClasses.without(script)).isEqualTo("let Face,Idle,Made=G();new Made;T([Made,0,O,[],1,0,0,0,]);");
    }

    @Test
    void aClassWithAnInitialiserOrMethodsStays() {
        String script = "let A=G(),B=G();T([A,0,O,[],1,0,()=>f(),0,B,0,O,[],1,0,0,[\"m\",g],]);";
        assertThat(IdleClasses.without(script)).isEqualTo(script);
    }
}
