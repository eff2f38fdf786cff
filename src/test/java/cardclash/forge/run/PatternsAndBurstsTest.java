package cardclash.forge.run;

import static org.assertj.core.api.Assertions.assertThat;

import cardclash.Modes;
import cardclash.forge.TestRules;
import cardclash.forge.battle.Fight;
import cardclash.forge.battle.ForgeEvent;
import cardclash.forge.battle.Intent;
import cardclash.forge.content.Enemy;
import cardclash.forge.content.MoveKind;
import cardclash.forge.content.Tier;
import cardclash.forge.content.Wave;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What edition 2 adds to a fight. */
class PatternsAndBurstsTest {
    private static Scenario against(String moves, String... others) {
        return new Scenario(TestRules.today("[enemy it]\nhp = 100\nmoves = " + moves))
                .enemies(Stream.concat(Stream.of("it"), Stream.of(others)).toArray(String[]::new));
    }

    private static List<Integer> hpAfterTurns(Scenario fight, int turns) {
        return IntStream.range(0, turns)
                .mapToObj(turn -> fight.endTurn().player().hp)
                .toList();
    }

    private static List<Integer> hits(Scenario fight) {
        return fight.heard(ForgeEvent.HIT).stream().map(Scenario.Heard::amount).toList();
    }

    private static Scenario burst(Scenario fight, String... more) {
        fight.sequence(Wave.SINE, Wave.SINE)
                .energy(9)
                .give("sine-guard", "sine-guard")
                .give(more)
                .hand()
                .run();
        return fight.play("sine-guard", "sine-guard").turn(more);
    }

    @Test
    void everyBossAndFifteenOtherEnemiesFollowAPattern() {
        List<Enemy> patterned = Modes.FORGE.content().enemies.stream()
                .filter(enemy -> enemy.stances().stream()
                        .allMatch(stance -> stance.isPattern() && stance.moves().size() > 1))
                .toList();

        assertThat(patterned).containsAll(Modes.FORGE.content().enemiesOf(Tier.BOSS));
        assertThat(patterned).filteredOn(enemy -> enemy.tier() != Tier.BOSS).hasSizeGreaterThanOrEqualTo(15);
    }

    @Test
    void aPatternGoesRoundAndAWindUpShowsWhatComes() {
        Scenario fight = against("attack 1; wind-up; attack 9").endTurn();

        assertThat(fight.fight().intent(fight.foe(0)).woundUp()).isEqualTo(new Intent.Coming(MoveKind.ATTACK, 9, 1));
        assertThat(hpAfterTurns(fight, 3)).containsExactly(39, 30, 29);
    }

    @Test
    void freezingAWindUpCancelsItsBlow() {
        assertThat(hpAfterTurns(against("wind-up; attack 9; attack 1").turn("cold-snap"), 2))
                .containsExactly(39, 39);
    }

    @Test
    void onlyPiercingGetsPastAGuardWhichLastsOneTurn() {
        Scenario fight = against("guard 5; wind-up").turn("saw-edge", "phase-strike");

        assertThat(hits(fight)).containsExactly(7 + 2 - 5, 7 + 2);
        assertThat(hits(fight.turn("pulse-strike"))).containsExactly(7);
    }

    @Test
    void aHexIsCountedDownIgnoresShieldAndShowsInThePreview() {
        Scenario fight = against("attack 0; wind-up; hex 8");

        assertThat(fight.fight().intent(fight.foe(0)).woundUp()).isEqualTo(new Intent.Coming(MoveKind.HEX, 8, 2));
        assertThat(Preview.of(fight.endTurn().endTurn().shield(20).run()).taken())
                .isEqualTo(8);
        assertThat(fight.hp(8).endTurn().run().over()).isTrue();
    }

    @Test
    void aRallyRaisesEveryAttackAndARepairHealsEveryEnemy() {
        Scenario fight = against("rally 3; repair 7", Scenario.DUMMY).foeHp(1, 50);

        assertThat(hpAfterTurns(fight, 2)).containsExactly(35, 30);
        assertThat(fight.foe(1).hp).isEqualTo(57);
    }

    @Test
    void aBurstAloneDealsTwelveAndEachSourceMultipliesTheOthers() {
        assertThat(hits(burst(Scenario.today()))).containsExactly(12);
        assertThat(hits(burst(Scenario.today().relics("lens-array")))).containsExactly(24);
        assertThat(hits(burst(Scenario.today().foeHp(0, 999).relics("lens-array"), "amplifier-coil", "resonator")))
                .containsExactly((12 + 15) * 2 * 250 / 100);
        assertThat(hits(burst(Scenario.today().relics("prism").enemies(Scenario.DUMMY, Scenario.DUMMY))))
                .containsExactly(12, 12);
    }

    @Test
    void aStreakGrowsSurvivesAReloadAndEndsWithAMissedTurn() {
        Scenario fight = burst(Scenario.today().relics("chain-reactor"));

        assertThat(fight.run().mode().load(fight.run().save()).fight().burstDamage())
                .isEqualTo(18);
        assertThat(fight.endTurn().fight().burstDamage()).isEqualTo(12);
    }

    @Test
    void aLongerSequenceGivesALargerBurst() {
        Fight fight = Scenario.today().floor(6).relics("long-wave").fight();

        assertThat(List.of(fight.sequence.length(), fight.burstDamage())).containsExactly(4, 42);
    }

    @Test
    void relicsAnswerEchoAndEndTurn() {
        assertThat(Scenario.today()
                        .relics("sounding-board")
                        .play("pulse-echo")
                        .fight()
                        .shield())
                .isPositive();
        assertThat(Scenario.today().relics("metronome").tempo(12).endTurn().player().hp)
                .isEqualTo(40);
        assertThat(Scenario.today().relics("metronome").tempo(2).endTurn().player().hp)
                .isEqualTo(38);
    }

    @Test
    void aRedrawCountsCopies() {
        assertThat(Scenario.today()
                        .phase(Phase.MULLIGAN)
                        .hand("pulse-strike", "pulse-strike")
                        .run()
                        .describe(Actions.mulligan(3)))
                .isEqualTo("Redraw 2 Pulse Strikes");
    }
}
