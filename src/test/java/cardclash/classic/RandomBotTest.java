package cardclash.classic;

import static cardclash.classic.Scenario.battle;
import static org.assertj.core.api.Assertions.assertThat;

import cardclash.bots.RandomBot;
import cardclash.classic.run.ClassicRun;
import cardclash.core.data.Uniform;
import cardclash.core.game.ActionKind;
import cardclash.core.game.Events;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** The random bot on tables that only Classic's scenarios can set. */
class RandomBotTest {
    private static int choice(int seed, ClassicRun run) {
        return new RandomBot<ClassicRun>(seed).choose(run);
    }

    @Test
    void itPlaysAnyAffordableCardAndLeavesTheGameAlone() {
        ClassicRun run = battle(1).energy(1).hand("strike", "crush", "guard", "focus").run;
        String before = run.save().toString();
        Uniform.check(3, seed -> choice(seed, run));
        assertThat(IntStream.range(0, 50).map(seed -> choice(seed, run))).containsOnly(0, 2, 3);
        assertThat(run.save()).hasToString(before);
    }

    @Test
    void itEndsTheTurnWhenNothingIsAffordable() {
        assertThat(choice(1, battle(1).energy(2).hand("crush").run)).isEqualTo(ClassicRun.END_TURN);
    }

    @Test
    void itTakesAnyReward() {
        ClassicRun run = battle(1).win().run;
        Uniform.check(3, seed -> choice(seed, run));
    }

    @Test
    void itLeavesALoopAfterFiftyPlaysEachTurn() {
        ClassicRun run = battle(1).hand("focus").run;
        RandomBot<ClassicRun> bot = new RandomBot<>(1);
        for (int move = 1; move <= 3 * 51; move++) {
            int action = bot.choose(run);
            assertThat(run.kind(action)).isEqualTo(move % 51 == 0 ? ActionKind.END_TURN : ActionKind.PLAY);
            run.apply(action, Events.NONE);
        }
        assertThat(run.cardPlays()).isEqualTo(150);
    }
}
