package cardclash.site;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class PlainObjectsTest {
    @Test
    void onlyTheCallsOfObjectsConstructorGo() {
        assertThat(PlainObjects.in("function O(){this.$id$=0;}function A(){O.call(this);}function B(){BO.call(this);}"))
                .isEqualTo("function O(){}function A(){}function B(){BO.call(this);}O.prototype.$id$=0;");
    }
}
