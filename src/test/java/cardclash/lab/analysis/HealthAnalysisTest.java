package cardclash.lab.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import cardclash.Books;
import cardclash.bots.judge.Workbench;
import cardclash.classic.Classic;
import cardclash.core.playbook.Item;
import cardclash.lab.Studies;
import cardclash.lab.Toy;
import cardclash.lab.ToyGame;
import cardclash.lab.analysis.HealthCheck.Verdict;
import cardclash.lab.report.Estimate;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class HealthAnalysisTest {
    private static final List<String> TAGS = List.of("fire", "ice", "wind", "stone", "light", "dark");

    private static RunChecks<ToyGame> runs(Toy.Builder toy) {
        return new RunChecks<>(Studies.of(toy.build(), 1, 600, 2));
    }

    private static StrategyChecks<ToyGame> strategies(Toy.Builder toy) {
        return new StrategyChecks<>(TaggedToys.study(toy));
    }

    private static double allTags(Toy.Deck deck) {
        return TAGS.stream().mapToInt(deck::tagged).sum();
    }

    @Test
    void aCheckFailsOnlyWhenItsWholeIntervalMisses() {
        assertThat(Stream.of(
                                new Estimate(.5, .45, .55),
                                new Estimate(.38, .35, .41),
                                new Estimate(.3, .25, .39),
                                new Estimate(.95, .91, .99))
                        .map(found -> HealthCheck.between("", "", found, 40, 90).verdict()))
                .containsExactly(Verdict.PASS, Verdict.UNCLEAR, Verdict.FAIL, Verdict.FAIL);
    }

    @Test
    void aGameThatRewardsSkillAndGetsHarderPasses() {
        var runs = runs(TaggedToys.sixTags()
                .neutral(24)
                .difficulty(battle -> 0.8 * battle - 5)
                .power((deck, battle) -> 0.7 * allTags(deck)));
        assertThat(List.of(
                        runs.bestBot(40, 90),
                        runs.skill(),
                        runs.strongestCommon(),
                        runs.harmfulCards(),
                        runs.turnLimit()))
                .allSatisfy(check -> assertThat(check.verdict()).isEqualTo(Verdict.PASS));
    }

    @Test
    void enemiesThatFallAtATouchFailDifficulty() {
        var runs = runs(Toy.builder().neutral(6).difficulty(battle -> -20));
        assertThat(runs.bestBot(40, 90).verdict()).isEqualTo(Verdict.FAIL);
        assertThat(runs.skill().verdict()).isEqualTo(Verdict.FAIL);
    }

    @Test
    void swappingEarlyAndLateEnemiesFailsTheCurve() {
        assertThat(runs(Toy.builder().neutral(6).difficulty(battle -> 0.4 * battle - 4.5))
                        .curve())
                .extracting(HealthCheck::verdict)
                .containsOnly(Verdict.PASS);
        assertThat(runs(Toy.builder().neutral(6).difficulty(battle -> 0.4 * (10 - battle) - 4.5))
                        .curve())
                .extracting(HealthCheck::verdict)
                .containsOnly(Verdict.FAIL);
    }

    @Test
    void aTripledTagFailsDominance() {
        var checks = strategies(TaggedToys.sixTags()
                .difficulty(battle -> 0.8 * battle - 3)
                .power((deck, battle) -> 0.4 * (allTags(deck) + 2 * deck.tagged("wind"))));
        assertThat(checks.dominance().verdict()).isEqualTo(Verdict.FAIL);
        assertThat(checks.dominance().measure()).contains("wind");
    }

    @Test
    void oneWinningStrategyIsTooFew() {
        var checks = strategies(TaggedToys.sixTags()
                .difficulty(battle -> battle == 9 ? 13 : -20)
                .power((deck, battle) -> 3 * deck.tagged("wind")));
        assertThat(checks.viable(6).verdict()).isEqualTo(Verdict.FAIL);
    }

    @Test
    void makingTheCommonestTagTheStrongestFailsNiche() {
        var checks = strategies(TaggedToys.tagged("fire", "ice", "wind")
                .neutral(12)
                .difficulty(battle -> battle == 9 ? 2 : -20)
                .offerWeights((runSeed, id) -> id.startsWith("fire") ? 1.5 : 1)
                .power((deck, battle) ->
                        0.8 * deck.tagged("fire") + 0.4 * deck.tagged("ice") + 0.4 * deck.tagged("wind")));
        assertThat(checks.niche().verdict()).isEqualTo(Verdict.FAIL);
    }

    @Test
    void aCommonCardFarAboveTheRestFailsCards() {
        var check = runs(Toy.builder()
                        .neutral(8)
                        .card("giant")
                        .difficulty(battle -> -1.5)
                        .power((deck, battle) -> 3 * deck.copies("giant")))
                .strongestCommon();
        assertThat(check.verdict()).isEqualTo(Verdict.FAIL);
        assertThat(check.measure()).contains("giant");
    }

    @Test
    void aCardThatHurtsItsOwnerFailsCardsUntilItIsExplained() {
        var toy = Toy.builder().neutral(8).card("cursed").power((deck, battle) -> -2 * deck.copies("cursed"));
        assertThat(runs(toy).harmfulCards().verdict()).isEqualTo(Verdict.FAIL);
        assertThat(runs(toy.role("cursed", Item.Role.DRAWBACK)).harmfulCards().verdict())
                .isEqualTo(Verdict.PASS);
    }

    @Test
    void strategiesThatNeedEveryPickFailPivot() {
        var checks = strategies(TaggedToys.tagged("fire", "ice")
                .neutral(1)
                .difficulty(battle -> battle == 9 ? 5 : -20)
                .power((deck, battle) -> Math.max(deck.tagged("fire"), deck.tagged("ice")) >= 8 ? 10 : 0));
        assertThat(checks.pivot().verdict()).isEqualTo(Verdict.FAIL);
    }

    @Test
    void decksThatOnlyHealFailTermination() {
        var runs =
                runs(TaggedToys.tagged("heal").neutral(2).turnLimit((deck, battle) -> deck.tagged("heal") == battle));
        assertThat(runs.turnLimit().verdict()).isEqualTo(Verdict.FAIL);
    }

    @Test
    void aCardThatThrowsFailsTermination() {
        var runs = runs(Toy.builder().neutral(8).card("broken").power((deck, battle) -> {
            if (deck.copies("broken") == 3) {
                throw new IllegalStateException("planted");
            }
            return 0;
        }));
        assertThat(runs.defects().verdict()).isEqualTo(Verdict.FAIL);
    }

    @Test
    void neutralCardsFailNothingButTheRewardForSkill() {
        var checks = new HealthAnalysis(
                        Targets.usual(4),
                        new Workbench<>(Classic.RULEBOOK, packs -> Books.CLASSIC, Classic.RULEBOOK.today()))
                .checks(TaggedToys.study(TaggedToys.sixTags().difficulty(battle -> -3)));
        assertThat(checks)
                .filteredOn(check -> check.verdict() == Verdict.FAIL)
                .extracting(HealthCheck::measure)
                .containsExactly("Best bot's lead over random");
    }
}
