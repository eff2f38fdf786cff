package cardclash.auto.run;

import static org.assertj.core.api.Assertions.assertThat;

import cardclash.Modes;
import cardclash.auto.Auto;
import cardclash.auto.content.Enemy;
import cardclash.auto.content.Limits;
import cardclash.core.data.Uniform;
import cardclash.core.game.ActionKind;
import cardclash.core.game.GameContract;
import cardclash.core.pack.Challenge;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Tiers, twists, bosses, the score and the fights past the tenth. */
class LadderTest {
    private static Auto under(int tier, int twist) {
        return Auto.RULEBOOK.mode(Auto.RULEBOOK.today().with(new Challenge(tier, twist)));
    }

    private static AutoRun won(Auto mode) {
        return Runs.advance(Runs.act(mode.start(1), Actions.pick(0)), AutoRun.FIGHTS, Phase.VICTORY);
    }

    @Test
    void oneOfThreeBossesEndsARun() {
        Uniform.check(
                3,
                seed -> Modes.AUTO.start(seed).enemies.get(AutoRun.FIGHTS - 1).id());
    }

    @Test
    void eachOfTenTiersChangesTheGameAndScoresMore() {
        assertThat(Auto.RULEBOOK.ladder().tiers()).hasSize(10);
        for (int tier = 1; tier <= 10; tier++) {
            assertThat(under(tier, 0).content().balance().scoring().percent())
                    .isGreaterThan(
                            under(tier - 1, 0).content().balance().scoring().percent());
            assertThat(look(under(tier, 0))).isNotEqualTo(look(under(tier - 1, 0)));
        }
    }

    private static String look(Auto mode) {
        return mode.catalogue()
                + mode.content().balance().toString().replaceAll("Scoring.*", "")
                + mode.content().limits();
    }

    @Test
    void eachTwistChangesTheGameAndDealsAHero() {
        int twists = Auto.RULEBOOK.ladder().twists().size();
        assertThat(twists).isGreaterThanOrEqualTo(10);
        for (int twist = 1; twist <= twists; twist++) {
            assertThat(look(under(0, twist))).isNotEqualTo(look(Modes.AUTO));
            assertThat(under(0, twist).start(twist).phase()).isEqualTo(Phase.DRAFT);
        }
    }

    @Test
    void aWinScoresItsHpAndItsSpareRounds() {
        AutoRun run = Runs.advance(Runs.today("elder-oak", 1), 1, Phase.RESULT);
        assertThat(run.score()).isEqualTo(100 + run.hero().hp() + 3 * 20);
    }

    @Test
    void aWinnerFightsOnAgainstEverStrongerEnemiesAndKeepsTheWinAndItsScore() {
        AutoRun run = won(Modes.AUTO);
        int score = run.score();
        assertThat(run.kind(Actions.FIGHT_ON)).isEqualTo(ActionKind.ELECTIVE);
        assertThat(Runs.act(run, Actions.FIGHT_ON).score()).isEqualTo(score);
        Runs.advance(run, 15, Phase.RESULT);
        assertThat(Achievement.earned(run, List.of()))
                .contains(Achievement.OVERTIME)
                .doesNotContain(Achievement.CHAMPION);
        assertThat(run.enemy(15).leader().text(14).plain()).contains("At battle start, it gains 10 strength.");
        assertThat(((Enemy) run.enemy(15).leader()).tier()).isEqualTo(Enemy.Tier.BOSS);
        Runs.act(run, Actions.PROCEED);
        while (!run.over()) {
            Runs.act(Runs.lose(run), Actions.PROCEED);
        }
        AutoRun loaded = Modes.AUTO.load(run.save());
        assertThat(loaded.won()).isTrue();
        assertThat(loaded.score()).isGreaterThan(score + 500);
        assertThat(loaded.refusal(Actions.FIGHT_ON)).isEqualTo("The run is over.");
    }

    @Test
    void aRunThatNeverLosesStaysWithinWhatASaveHolds() {
        AutoRun run = Runs.act(won(Modes.AUTO), Actions.FIGHT_ON);
        while (!run.over()) {
            if (run.phase() == Phase.MANAGE || run.phase() == Phase.RESULT) {
                Runs.act(run, Actions.PROCEED);
            } else if (run.phase() == Phase.BATTLE) {
                Runs.rigged(run, "on start: foe.set hp 1; on start: dmg 999");
            } else {
                Runs.step(run);
            }
        }
        assertThat(run.fightsWon()).isEqualTo(Limits.LAST_FIGHT);
        assertThat(Modes.AUTO.load(run.save()).score()).isEqualTo(run.score());
    }

    @Test
    void editionOneEndsAtItsVictory() {
        assertThat(GameContract.legal(won(Modes.FIRST_AUTO))).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"0, 0", "1, 1", "4, 1", "5, 2", "9, 2", "10, 3"})
    void theLadderHasThreeAchievements(int tier, int count) {
        assertThat(Achievement.earned(won(under(tier, 0)), List.of()))
                .filteredOn(List.of(Achievement.FIRST_RUNG, Achievement.HALFWAY_UP, Achievement.SUMMIT)::contains)
                .hasSize(count);
    }

    @ParameterizedTest
    @CsvSource({"4 4 3 2, ''", "5 4, specialist", "5 5, specialist double-major", "3 3 3 3, dabbler"})
    void buildsHaveThree(String counts, String ids) {
        AutoRun run = won(Modes.AUTO);
        run.fought = Kit.EMPTY;
        List<String> cards = List.of("spores", "hail", "gash", "reap");
        String[] each = counts.split(" ", -1);
        for (int build = 0; build < each.length; build++) {
            for (int copy = 0; copy < Integer.parseInt(each[build]); copy++) {
                run.fought = run.fought.withCard(run.content().card(cards.get(build)));
            }
        }
        assertThat(Achievement.earned(run, List.of()).stream()
                        .map(Achievement::id)
                        .filter(List.of("specialist", "double-major", "dabbler")::contains)
                        .collect(Collectors.joining(" ")))
                .isEqualTo(ids);
    }

    @ParameterizedTest
    @CsvSource({"daredevil, 'Each turn, play another card.'", "twin, only 2 cards per turn", "saint, 50% less damage"})
    void theOwnersHeroesAreAsDescribed(String hero, String rule) {
        assertThat(Runs.today(hero, 1).hero().text(0).plain()).contains(rule);
    }
}
