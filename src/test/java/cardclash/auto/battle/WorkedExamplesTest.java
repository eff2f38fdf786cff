package cardclash.auto.battle;

import static cardclash.auto.content.Status.*;
import static org.assertj.core.api.Assertions.assertThat;

import cardclash.auto.content.MadeUp;
import java.util.List;
import org.junit.jupiter.api.Test;

class WorkedExamplesTest {
    private static final String JABS = "dmg 2, times 3";

    @Test
    void strengthCountsThreeTimesAndThenTheCritDoubles() {
        Duel duel = Duel.of("dmg 4, add 2 per strength")
                .youHave(STRENGTH, 2)
                .youHave(CRIT, 1)
                .turn();
        assertThat(List.of(duel.foeHp(), duel.status(CRIT))).containsExactly(20, 0);
    }

    @Test
    void aDodgeWastesTheCritAndLaterHitsDrawBlood() {
        Duel duel =
                Duel.of(JABS).youHave(CRIT, 1).foeHas(DODGE, 1).foeHas(BLEED, 3).turn();
        assertThat(List.of(duel.foeHp(), duel.foeStatus(BLEED), duel.status(CRIT)))
                .containsExactly(30, 1, 0);
    }

    @Test
    void thickSkinComesBeforeArmor() {
        Duel duel = Duel.of(JABS)
                .youHave(STRENGTH, 1)
                .foeHas(THICK_SKIN, 4)
                .foeHas(ARMOR, 2)
                .turn();
        assertThat(duel.hits()).containsExactly(1, 1, 3);
        assertThat(List.of(duel.foeHp(), duel.foeStatus(THICK_SKIN), duel.foeStatus(ARMOR)))
                .containsExactly(37, 1, 0);
    }

    @Test
    void timesIsReadOnce() {
        Duel duel = Duel.of("dmg 2, times foe.bleed, if foe.bleed else bleed 2")
                .foeHas(BLEED, 3)
                .turn();
        assertThat(List.of(duel.foeHp(), duel.foeStatus(BLEED))).containsExactly(25, 0);
    }

    @Test
    void regenBurnAndToxicTickAndFade() {
        Duel duel = Duel.of("").foeAt(20).foeHas(REGEN, 2).foeHas(BURN, 7).foeHas(TOXIC, 3);
        assertThat(List.of(
                        duel.round().foeHp(), duel.round().foeHp(), duel.round().foeHp()))
                .containsExactly(12, 8, 6);
    }

    @Test
    void aFrozenEnemyLosesOnePunchAndIsStillFrozenOnYourTurn() {
        Duel duel = Duel.of("dmg 2; chill 3", "dmg 4, mul 3 if foe.frozen; chill 1")
                .against("dmg 4")
                .round();
        assertThat(List.of(duel.hp(), duel.foeHp())).containsExactly(30, 38);
        assertThat(List.of(duel.round().hp(), duel.foeHp())).containsExactly(26, 26);
    }

    @Test
    void shockCannotStunTwiceInARow() {
        Duel duel =
                Duel.of("shock 1; play 1", "dmg 4; shock 2").against("dmg 4").round();
        assertThat(List.of(duel.hp(), duel.foeHp())).containsExactly(30, 35);
        assertThat(List.of(duel.round().hp(), duel.foeHp())).containsExactly(26, 30);
    }

    @Test
    void aComboBuildsToItsFinisher() {
        Duel duel = Duel.of(
                        "dmg 1; play 1",
                        "might 2; play 1",
                        "dmg 4, crit if momentum; play 1, if momentum",
                        "dmg 2; repeat played-turn")
                .turn();
        assertThat(duel.hits()).containsExactly(1, 12, 4, 4, 4, 4, 4);
        assertThat(duel.foeHp()).isEqualTo(7);
    }

    @Test
    void lifestealSharesAddUpAndCountWhatArmorAbsorbs() {
        Duel duel = Duel.of("dmg 4, steal")
                .relic("lifesteal-share 25")
                .youAt(28)
                .youHave(STRENGTH, 3)
                .foeHas(ARMOR, 5)
                .turn();
        assertThat(List.of(duel.hp(), duel.foeHp())).containsExactly(36, 38);
    }

    @Test
    void hurtingYourselfFeedsBothRelics() {
        Duel duel = Duel.of("dmg 6; me.dmg 2")
                .relic("on hurt: strength 1, if own-turn")
                .relic("on hurt: dmg lost, if own-turn")
                .rounds(2);
        assertThat(List.of(duel.hp(), duel.foeHp(), duel.status(STRENGTH))).containsExactly(26, 23, 2);
    }

    @Test
    void growthDoublesTheAmountForOneBattle() {
        Duel duel = Duel.of("dmg 2, grow x2").youHave(STRENGTH, 1).rounds(3);
        assertThat(duel.hits()).containsExactly(3, 5, 9);
        assertThat(List.of(duel.foeHp(), duel.battle().survivor(0).growth())).containsExactly(23, 0);
    }

    @Test
    void withNoCardsLeftYouLoseAsTheNextRoundStarts() {
        Battle battle = Duel.of("dmg 7; play 1; Trash").toTheEnd().battle();
        assertThat(List.<Object>of(battle.enemy().hp(), battle.round(), battle.won(), battle.outcome()))
                .containsExactly(33, 2, false, Battle.Outcome.NO_CARDS);
    }

    @Test
    void burningToDeathSpendsARebirth() {
        Duel duel = Duel.of("").youAt(3).youHave(BURN, 4).youHave(REBIRTH, 1).turn();
        assertThat(List.of(duel.hp(), duel.status(BURN), duel.status(REBIRTH))).containsExactly(15, 2, 0);
    }

    @Test
    void aRepeatedCardGivesItsPlayTwice() {
        Duel duel = Duel.of("dmg 1; play 1", "dmg 4", "heal 5")
                .charm(0, MadeUp.charm("repeat"))
                .charm(0, MadeUp.charm("crit"))
                .turn();
        assertThat(List.of(duel.hp(), duel.foeHp())).containsExactly(35, 32);
    }

    @Test
    void weakComesBeforeMultipliersAndFogAfter() {
        Duel duel = Duel.of("dmg 2, times 2, mul 2 if rally")
                .youAt(15)
                .youHave(STRENGTH, 1)
                .youHave(WEAK, 1)
                .youHave(CRIT, 1)
                .youHave(FOG, 2)
                .turn();
        assertThat(duel.hits()).containsExactly(6, 2);
        assertThat(duel.foeHp()).isEqualTo(32);
    }

    @Test
    void aTieAtTheRoundLimitIsYourWin() {
        Duel duel = Duel.of("heal 5").against("heal 5").maxHp(30, 30).toTheEnd();
        assertThat(List.<Object>of(
                        duel.hp(),
                        duel.foeHp(),
                        duel.battle().won(),
                        duel.battle().outcome()))
                .containsExactly(130, 130, true, Battle.Outcome.ROUND_LIMIT);
    }

    @Test
    void textJoinsClausesKeywordsAndLiveValues() {
        assertThat(Duel.of("dmg 1, times 3, add foe.bleed if momentum; Trash")
                        .foeHas(BLEED, 3)
                        .liveText(0))
                .isEqualTo(
                        "Deal 1 damage 3 times. Momentum: Each hit deals extra damage equal to the enemy's bleed (3). Trash.");
    }
}
