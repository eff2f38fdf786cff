package cardclash.classic;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import cardclash.core.data.Json;
import cardclash.store.SaveContract;
import org.junit.jupiter.api.Test;

class SavesTest extends SaveContract<ClassicRun> {
    SavesTest() {
        super(Classic.MODE);
    }

    @Test
    void aSaveOutlivesAnEnemyLosingHpAndActions() {
        Scenario before = Scenario.battle(1).hand("strike");
        Foe foe = before.duel.foe;
        foe.hp = foe.maxHp() + 5;
        foe.step = foe.enemy.actions().size();

        Foe loaded = Classic.MODE.load(before.run.save()).duel.foe;
        assertThat(loaded.hp).isEqualTo(foe.maxHp());
        assertThat(loaded.step).isZero();
    }

    @Test
    void theCountOfCardsPlayedStopsWhereASaveCanStillHoldIt() {
        ClassicRun run = Scenario.battle(1).hand("strike").run;
        run.cardPlays = Duel.LIMIT;
        assertThat(Classic.MODE.load(run.after(ClassicRun.play(0)).save()).cardPlays())
                .isEqualTo(Duel.LIMIT);
    }

    @Test
    void enemyHpThatNoRebalancingExplainsIsRefused() {
        Json save = Scenario.battle(1).hand("strike").enemyHp(9999).run.save();
        assertThatThrownBy(() -> Classic.MODE.load(save)).hasMessageStartingWith("enemy.hp is 9999");
    }
}
