package cardclash.site;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class MinifierTest {
    @Test
    void cssLosesCommentsAndIndentationButKeepsMeaningfulSpaces() {
        assertThat(Minifier.css("/* it's */\n.a :hover,\n.b/* x */.c {\n  width: calc(1px + 2px); /* y */\n}\n"))
                .isEqualTo(".a :hover,.b/**/.c{width:calc(1px + 2px);}");
    }

    @Test
    void cssStringsAndAddressesAreUntouched() {
        String css = "a{content:\"/* $1  ; \\\" */\" '  { ';mask:url(a/*b*/c.svg)}";
        assertThat(Minifier.css(css)).isEqualTo(css);
    }

    @Test
    void aScriptKeepsItsLinesAndStrings() {
        assertThat(Minifier.script("// a\n/**\n * b\n */\nf(\n  \"http://x/*y*/\");\n"))
                .isEqualTo("f(\n\"http://x/*y*/\");");
    }
}
