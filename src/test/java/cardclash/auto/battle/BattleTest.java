package cardclash.auto.battle;

import static cardclash.auto.content.Status.*;
import static org.assertj.core.api.Assertions.assertThat;

import cardclash.auto.content.Limits;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The turn loop, the trigger queue, endings and limits. */
class BattleTest {
    private static List<String> causes(Duel duel, AutoEvent... kinds) {
        return duel.heard(kinds).stream().map(Duel.Heard::cause).toList();
    }

    @Test
    void youGoFirstUnlessYourHeroYields() {
        assertThat(Duel.of("dmg 99").against("dmg 99").toTheEnd().battle().won())
                .isTrue();
        assertThat(Duel.of("dmg 99")
                        .against("dmg 99")
                        .hero("enemy-first")
                        .toTheEnd()
                        .battle()
                        .won())
                .isFalse();
    }

    @Test
    void aTurnRunsInOrder() {
        Duel duel = Duel.of("card = ")
                .relic("on turn: armor 1")
                .relic("on end: armor 1")
                .youHave(REGEN, 1)
                .youHave(BURN, 1)
                .youHave(TOXIC, 1)
                .turn();
        assertThat(causes(duel, AutoEvent.HEAL, AutoEvent.DAMAGE, AutoEvent.TRIGGER, AutoEvent.CARD))
                .containsExactly("regen", "burn", "relic-1", "card", "toxic", "relic-2");
    }

    @Test
    void startFiresForYouFirstAndItsPlaysWaitForYourTurn() {
        Duel duel = Duel.of("dmg 1").relic("on start: play 2").foeTrait("on start: armor 1");
        assertThat(causes(duel, AutoEvent.TRIGGER)).containsExactly("relic-1", "enemy");
        assertThat(duel.turn().played()).hasSize(3);
        assertThat(duel.turn().played()).hasSize(4);
    }

    @Test
    void anEmptyDrawPileIsRefilledFromTheDiscards() {
        Duel duel = Duel.of("a = ", "b = ").rounds(3);
        assertThat(duel.played()).containsExactly("a", "b", "a");
        assertThat(duel.you().shuffles).isEqualTo(1);
    }

    @Test
    void whatAReshuffleTriggersComesBeforeTheNextCard() {
        assertThat(Duel.of("dmg 1").relic("on shuffle: strength 5").rounds(2).hits())
                .containsExactly(1, 6);
    }

    @Test
    void aReshuffleIsNotBlamedOnTheStatusThatTickedBeforeIt() {
        assertThat(causes(Duel.of("").youHave(BURN, 8).turn().turn(), AutoEvent.SHUFFLE))
                .containsExactly("hero");
    }

    @Test
    void triggersRunHeroFirstThenRelicsThenPowers() {
        Duel duel = Duel.of("power = on card: armor 1")
                .relic("on card: armor 1")
                .relic("on card: armor 1")
                .hero("on card: armor 1")
                .turn();
        assertThat(causes(duel, AutoEvent.TRIGGER)).containsExactly("hero", "relic-1", "relic-2", "power");
    }

    @Test
    void triggersRunInTheOrderOfTheirEvents() {
        Duel duel = Duel.of("dmg 1, crit")
                .relic("on crit: armor 1")
                .relic("on hit: armor 1")
                .relic("on foe-hurt: armor 1")
                .foeTrait("on hurt: armor 1")
                .turn();
        assertThat(causes(duel, AutoEvent.TRIGGER)).containsExactly("enemy", "relic-3", "relic-2", "relic-1");
    }

    @Test
    void theQueueEmptiesBetweenHits() {
        assertThat(Duel.of("dmg 1, times 3").relic("on hit: strength 1").turn().hits())
                .containsExactly(1, 2, 3);
    }

    @Test
    void triggeredDamageIsPlainAndFiresNothing() {
        Duel duel = Duel.of("")
                .relic("on turn: dmg 3")
                .foeTrait("on hurt: heal 9")
                .youHave(STRENGTH, 5)
                .foeHas(ARMOR, 9)
                .foeHas(DODGE, 1)
                .turn();
        assertThat(duel.foeHp()).isEqualTo(37);
    }

    @Test
    void aCardThatATriggerCastsDoesFireTriggers() {
        assertThat(Duel.of("dmg 1", "")
                        .relic("on turn: cast top-attack; on hit: armor 2")
                        .turn()
                        .status(ARMOR))
                .isEqualTo(2);
    }

    @Test
    void powersCanCountOrFireOnce() {
        assertThat(Duel.of("").relic("on card every 3: armor 1").rounds(8).status(ARMOR))
                .isEqualTo(2);
        assertThat(Duel.of("on turn once: armor 1; Trash", "").rounds(4).status(ARMOR))
                .isEqualTo(1);
        assertThat(Duel.of("dmg 1, times 3")
                        .relic("on hit each-turn: armor 1")
                        .rounds(2)
                        .status(ARMOR))
                .isEqualTo(2);
    }

    @Test
    void dodgesHealsAndTrashedCardsFireTheirOwnersTriggers() {
        assertThat(Duel.of("dodge 1")
                        .relic("on dodge: armor 1")
                        .against("dmg 1")
                        .round()
                        .status(ARMOR))
                .isEqualTo(1);
        assertThat(Duel.of("heal 1")
                        .relic("on heal: armor 1")
                        .against("heal 1")
                        .round()
                        .status(ARMOR))
                .isEqualTo(1);
        assertThat(Duel.of("trash 1; Trash", "")
                        .relic("on trash: armor 1")
                        .against("Trash")
                        .round()
                        .status(ARMOR))
                .isEqualTo(2);
    }

    @Test
    void spentPowersDoNotCrowdOutNewOnes() {
        assertThat(Duel.of("on turn once: armor 1; repeat 29").rounds(6).status(ARMOR))
                .isEqualTo(150);
    }

    @Test
    void aResultStopsEverything() {
        Duel duel = Duel.of("dmg 40, times 2; me.dmg 99; play 1", "")
                .relic("on end: me.dmg 99")
                .toTheEnd();
        assertThat(List.<Object>of(duel.battle().won(), duel.hp(), duel.foeHp()))
                .containsExactly(true, 30, 0);
        assertThat(duel.heard(AutoEvent.values()))
                .last()
                .extracting(Duel.Heard::kind)
                .isEqualTo(AutoEvent.RESULT);
    }

    @Test
    void whenBothFallYouLose() {
        assertThat(Duel.of("dmg 40")
                        .foeTrait("on hurt: dmg 30")
                        .toTheEnd()
                        .battle()
                        .won())
                .isFalse();
    }

    @Test
    void aQueuedHealCanSaveYou() {
        assertThat(Duel.of("me.dmg 30").relic("on hurt: heal 1").turn().battle().outcome())
                .isEqualTo(Battle.Outcome.UNDECIDED);
    }

    @Test
    void anEnemyWithoutCardsLoses() {
        Battle battle = Duel.of("foe.trash 1").toTheEnd().battle();
        assertThat(List.<Object>of(battle.won(), battle.outcome())).containsExactly(true, Battle.Outcome.NO_CARDS);
    }

    @Test
    void theLowestHpGoalWins() {
        Battle battle = Duel.of("heal 5")
                .hero("hp-goal 50")
                .relic("hp-goal 35 + 5 per n")
                .fightsWon(1)
                .toTheEnd()
                .battle();
        assertThat(List.<Object>of(battle.won(), battle.round(), battle.outcome()))
                .containsExactly(true, 2, Battle.Outcome.HP_GOAL);
    }

    @Test
    void atTheRoundLimitLowerHpLoses() {
        Battle battle = Duel.of("")
                .limits(new Limits(3, 20, 3, Integer.MAX_VALUE))
                .toTheEnd()
                .battle();
        assertThat(List.<Object>of(battle.won(), battle.round())).containsExactly(false, 3);
    }

    @Test
    void theCardLimitCountsCasts() {
        assertThat(Duel.of("play 1")
                        .limits(new Limits(20, 5, 3, Integer.MAX_VALUE))
                        .turn()
                        .played())
                .hasSize(5);
        assertThat(Duel.of("a = cast namesakes", "a = ", "a = ")
                        .relic("card-limit 2")
                        .turn()
                        .played())
                .hasSize(2);
    }

    @Test
    void timesAndPassesStopAtThirty() {
        assertThat(Duel.of("dmg 0, times 99").turn().hits()).hasSize(30);
        assertThat(Duel.of("dmg 0; repeat 99").turn().hits()).hasSize(30);
    }

    @Test
    void figuresStopAt999AndOnlyStrengthIsNegative() {
        Duel duel = Duel.of(
                        "heal 999; armor 999, times 2; foe.strength -999, times 2; foe.armor -1; dmg 999, mul 999, crit")
                .turn();
        assertThat(List.of(duel.hp(), duel.status(ARMOR), duel.foeStatus(STRENGTH), duel.foeStatus(ARMOR)))
                .containsExactly(999, 999, -999, 0);
        assertThat(duel.hits()).containsExactly(999);
    }
}
