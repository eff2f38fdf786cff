package cardclash.core.pack;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class DraftTest {
    private static final Draft DRAFT = new Draft(
            "# mine\r\n[Pack]\r\nmode: classic\r\n\r\n[CARD  jab]\r\n# quick\r\n  Rule :  dmg 2\r\n\r\n# last\r\n[start]\r\ndeck = jab\r\n");

    @Test
    void aChangeTouchesOnlyItsOwnLine() {
        assertThat(DRAFT.set("card jab", "rule", "dmg\n3").text())
                .isEqualTo(DRAFT.text().replace("  Rule :  dmg 2", "rule = dmg 3"));
        assertThat(DRAFT.set("card jab", "cost", "0").text())
                .isEqualTo(DRAFT.text().replace("dmg 2\n", "dmg 2\ncost = 0\n"));
        assertThat(DRAFT.set("card jab", "cost", "0").unset("card jab", "cost").text())
                .isEqualTo(DRAFT.text());
    }

    @Test
    void aMissingSectionIsAdded() {
        assertThat(DRAFT.set("numbers", "hp", "9").keys()).containsExactly("card jab", "start", "numbers");
        assertThat(new Draft("[card a]").set("pack", "name", "A").text()).startsWith("[pack]\nname = A\n");
    }

    @Test
    void commentsOutliveTheirSection() {
        Draft less = DRAFT.minus(List.of("card jab"));
        assertThat(less.keys()).containsExactly("start");
        assertThat(less.text()).contains("# mine", "# quick", "# last").doesNotContain("dmg");
    }

    @Test
    void keysMatchAsTheCheckerMatchesThem() {
        assertThat(new Draft("[numbers]\nHpPerBattle = 2")
                        .set("numbers", "hp-per-battle", "3")
                        .text())
                .isEqualTo("[numbers]\nhp-per-battle = 3");
    }

    @Test
    void anUpperPackWinsButLeavesTheHeader() {
        Draft both = DRAFT.under(new Draft("[pack]\nname = Other\n[card jab]\nrule = dmg 5"));
        assertThat(both.get("card jab", "rule")).isEqualTo("dmg 5");
        assertThat(both.get("pack", "name")).isNull();
    }
}
