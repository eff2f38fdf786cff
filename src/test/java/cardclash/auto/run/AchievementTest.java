package cardclash.auto.run;

import static cardclash.auto.run.Runs.advance;
import static cardclash.auto.run.Runs.card;
import static cardclash.auto.run.Runs.start;
import static org.assertj.core.api.Assertions.assertThat;

import cardclash.auto.content.Colour;
import cardclash.auto.content.MadeUp;
import java.util.List;
import org.junit.jupiter.api.Test;

class AchievementTest {
    private static List<String> earned(AutoRun run, String... banners) {
        return Achievement.earned(run, List.of(banners)).stream()
                .map(Achievement::id)
                .toList();
    }

    private static AutoRun won(String hero) {
        return advance(start(hero, 1), 10, Phase.RESULT);
    }

    /** A first fight with a deck of one card, whose owner has this rule. */
    private static List<String> battle(String cardRule, String heroRule) {
        return earned(Runs.rigged(Runs.act(Runs.managing(card("only", cardRule)), Actions.PROCEED), heroRule));
    }

    @Test
    void onlyAResultEarnsAnything() {
        assertThat(earned(advance(start("elder-oak", 1), 1, Phase.RESULT))).containsExactly("first-blood");
        assertThat(earned(advance(start("elder-oak", 1), 2, Phase.DRAFT))).isEmpty();
        assertThat(earned(Runs.lose(advance(start("elder-oak", 1), 10, Phase.DRAFT))))
                .isEmpty();
    }

    @Test
    void aRunWithAPackEarnsNothing() {
        AutoRun run = advance(Runs.act(MadeUp.mode("").start(1), Actions.pick(0)), 10, Phase.RESULT);
        assertThat(earned(run)).isEmpty();
        assertThat(Achievement.banner(run)).isNull();
    }

    @Test
    void aLossOnTheWayCostsFlawless() {
        assertThat(earned(won("elder-oak"))).contains("champion", "flawless").doesNotContain("true-ending");
        assertThat(earned(advance(Runs.lose(start("elder-oak", 1)), 10, Phase.RESULT)))
                .contains("champion")
                .doesNotContain("flawless");
        assertThat(earned(won("bravest"))).contains("true-ending");
    }

    @Test
    void threeBannersNeedsEachLeader() {
        assertThat(Achievement.banner(won("elder-oak"))).isEqualTo("elder-oak");
        assertThat(Achievement.banner(won("twin"))).isNull();
        assertThat(Achievement.banner(advance(start("elder-oak", 1), 9, Phase.RESULT)))
                .isNull();
        assertThat(earned(won("elder-oak"), "battle-mage", "shadow-boxer")).contains("three-banners");
        assertThat(earned(won("elder-oak"), "battle-mage", "elder-oak")).doesNotContain("three-banners");
        assertThat(earned(won("twin"), "battle-mage", "shadow-boxer")).doesNotContain("three-banners");
    }

    @Test
    void featsOfOneBattleHaveExactThresholds() {
        assertThat(battle("foe.cleanse; dmg 50", "")).contains("haymaker");
        assertThat(battle("foe.cleanse; dmg 49", "")).doesNotContain("haymaker");
        assertThat(battle("play 1", "card-limit 10")).contains("whirlwind");
        assertThat(battle("play 1", "card-limit 9")).doesNotContain("whirlwind");
        assertThat(battle("", "on start: set hp 1; on start: dmg 999")).containsExactly("first-blood", "close-call");
        assertThat(battle("", "on start: set hp 2; on start: dmg 999")).containsExactly("first-blood");
        assertThat(battle("", "on start: set hp 1; on start: trash 9")).isEmpty();
        assertThat(battle("foe.trash 99", "")).containsExactly("first-blood", "empty-handed");
    }

    @Test
    void trueColoursNeedsExactlyOneColourBesideGrey() {
        AutoRun run = won("elder-oak");
        run.kit = Kit.EMPTY.withCard(card("grey", ""));
        assertThat(earned(run)).doesNotContain("true-colours");
        run.kit = run.kit.withCard(card("a", Colour.RED, "")).withCard(card("b", Colour.RED, ""));
        assertThat(earned(run)).contains("true-colours");
        run.kit = run.kit.withCard(card("c", Colour.GREEN, ""));
        assertThat(earned(run)).doesNotContain("true-colours");
    }
}
