package cardclash.classic;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import cardclash.Modes;
import cardclash.classic.battle.Duel;
import cardclash.classic.run.ClassicRun;
import cardclash.core.data.Json;
import cardclash.store.SaveContract;
import org.junit.jupiter.api.Test;

class SavesTest extends SaveContract<ClassicRun> {
    SavesTest() {
        super(Modes.CLASSIC);
    }

    @Test
    void theCountOfCardsPlayedStopsWhereASaveCanStillHoldIt() {
        ClassicRun run = Scenario.battle(1).hand("strike").run;
        run.cardPlays = Duel.LIMIT;
        assertThat(Modes.CLASSIC.load(run.after(ClassicRun.play(0)).save()).cardPlays())
                .isEqualTo(Duel.LIMIT);
    }

    @Test
    void enemyHpAboveItsMaximumIsRefused() {
        Json save = Scenario.battle(1).hand("strike").enemyHp(9999).run.save();
        assertThatThrownBy(() -> Modes.CLASSIC.load(save)).hasMessageStartingWith("enemy.hp is 9999");
    }
}
