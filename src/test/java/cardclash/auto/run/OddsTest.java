package cardclash.auto.run;

import static org.assertj.core.api.Assertions.assertThat;

import cardclash.Books;
import cardclash.Modes;
import cardclash.auto.battle.Battle;
import cardclash.auto.battle.Verdict;
import cardclash.auto.content.MadeUp;
import cardclash.auto.content.Status;
import cardclash.bots.Bot;
import cardclash.bots.RandomBot;
import cardclash.core.data.Identified;
import cardclash.core.game.Events;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class OddsTest {
    private static Odds finished(AutoRun result) {
        Odds odds = new Odds(result);
        while (!odds.isFinished()) {
            odds.playOne();
        }
        return odds;
    }

    private static List<AutoRun> results(int runs) {
        List<AutoRun> results = new ArrayList<>();
        for (int seed = 0; seed < runs; seed++) {
            AutoRun run = Books.AUTO.start(seed, seed);
            for (Bot<AutoRun> bot = new RandomBot<>(seed); !run.over(); run.apply(bot.choose(run), Events.NONE)) {
                if (run.phase == Phase.RESULT) {
                    results.add(run.copy());
                }
            }
        }
        return results;
    }

    @Test
    void theOddsAreThoseOfTheRealBattlesAndTellNothingOfTheSeed() {
        double gap = 0;
        List<AutoRun> results = results(15);
        for (AutoRun run : results) {
            int wins = 0;
            AutoRun other = run.copy();
            for (other.seed = 0; other.seed < 200; other.seed++) {
                Battle battle = other.battle();
                battle.play(Events.NONE);
                wins += battle.won() ? 1 : 0;
            }
            int percent = finished(run).percent();
            assertThat(percent)
                    .isBetween(wins / 2 - 16, wins / 2 + 16)
                    .isEqualTo(finished(other).percent());
            gap += percent - wins / 2.0;
        }
        assertThat(gap / results.size()).isBetween(-1.5, 1.5);
    }

    @Test
    void aRelicIsCreditedForWhatItChangesAndNoMore() {
        AutoRun run = results(1).get(0);
        run.fight = 4;
        run.fought = run.fought
                .withRelic(Identified.get(run.content().relics(), "hourglass"))
                .withRelic(MadeUp.relic("anvil", "upgrades-certain"));
        Odds odds = finished(run);
        assertThat(odds.worthOf(0)).matches("without it, you win \\d+% of the time");
        assertThat(odds.worthOf(1)).isEqualTo("this fight ends the same without it");
    }

    @Test
    void aDoubleKnockOutAndAnArmorWinAreExplained() {
        Set<String> verdicts = new HashSet<>();
        for (int seed = 0; seed < 1500; seed++) {
            AutoRun run = Modes.AUTO.start(seed);
            for (Bot<AutoRun> bot = new RandomBot<>(seed); !run.over(); run.apply(bot.choose(run), Events.NONE)) {
                if (run.phase == Phase.BATTLE) {
                    Battle battle = run.battle();
                    battle.play(Events.NONE);
                    String verdict = Verdict.of(battle);
                    assertThat(verdict.contains("double knock-out"))
                            .isEqualTo(
                                    battle.player().hp() <= 0 && battle.enemy().hp() <= 0);
                    if (battle.won()
                            && battle.outcome() == Battle.Outcome.ROUND_LIMIT
                            && battle.player().hp() < battle.enemy().hp()) {
                        assertThat(verdict)
                                .contains(battle.player().status(Status.ARMOR) + " armor, which counts as HP");
                    }
                    verdicts.add(verdict);
                }
            }
        }
        assertThat(verdicts)
                .anyMatch(verdict -> verdict.contains("double knock-out"))
                .anyMatch(verdict -> verdict.contains("armor"));
    }
}
