package cardclash.auto.battle;

import static cardclash.auto.content.Status.*;
import static org.assertj.core.api.Assertions.assertThat;

import cardclash.auto.content.Limits;
import cardclash.auto.content.MadeUp;
import cardclash.auto.content.Status;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Damage, healing and the statuses. */
class HitsTest {
    @Test
    void aMissClauseSpendsNothingAndIsNoDodge() {
        Duel duel = Duel.of("dmg 5, miss")
                .foeTrait("on dodge: armor 1")
                .youHave(CRIT, 1)
                .foeHas(DODGE, 1)
                .turn();
        assertThat(List.of(duel.foeHp(), duel.status(CRIT), duel.foeStatus(DODGE), duel.foeStatus(ARMOR)))
                .containsExactly(40, 1, 1, 0);
    }

    @Test
    void aCritStackIsSpentOnlyWhenNothingElseCrits() {
        assertThat(Duel.of("dmg 5, crit").youHave(CRIT, 1).turn().status(CRIT)).isEqualTo(1);
        Duel lucky = Duel.of("dmg 5")
                .relic("crit-chance 50")
                .relic("crit-chance 50")
                .youHave(CRIT, 1)
                .turn();
        assertThat(List.of(lucky.foeHp(), lucky.status(CRIT))).containsExactly(30, 1);
        assertThat(Duel.of("dmg 5, times 2").youHave(CRIT, 1).turn().hits()).containsExactly(10, 5);
    }

    @Test
    void evadeGoesFirstThenChanceThenDodge() {
        Duel duel = Duel.of("dmg 5, times 2")
                .foeTrait("dodge-chance 100")
                .foeHas(EVADE, 1)
                .foeHas(DODGE, 1)
                .turn();
        assertThat(List.of(duel.foeHp(), duel.foeStatus(EVADE), duel.foeStatus(DODGE)))
                .containsExactly(40, 0, 1);
    }

    @Test
    void chancesComeUpAboutAsOftenAsTheySay() {
        Duel duel = Duel.of("dmg 0, times 30").relic("crit-chance 25").toTheEnd();
        assertThat(duel.heard(AutoEvent.CRIT).size()).isBetween(110, 190);
    }

    @Test
    void bonusesAddUpAndNeverFallBelowZero() {
        assertThat(Duel.of("dmg 1, add 2")
                        .relic("hits 4")
                        .youHave(STRENGTH, 8)
                        .youHave(MIGHT, 16)
                        .foeHas(SHOCK, 2)
                        .youHave(WEAK, 5)
                        .turn()
                        .hits())
                .containsExactly(32);
        assertThat(Duel.of("dmg 1").youHave(STRENGTH, -5).turn().hits()).containsExactly(0);
    }

    @Test
    void multipliersRoundDownOnce() {
        assertThat(Duel.of("dmg 1, mul 3, mul 3, crit")
                        .hero("hit-percent -25")
                        .turn()
                        .hits())
                .containsExactly(13);
        assertThat(Duel.of("dmg 5")
                        .hero("halve-hits")
                        .youHave(STRENGTH, 4)
                        .turn()
                        .hits())
                .containsExactly(6);
    }

    @Test
    void fogOnEitherSideLowersAllDamageAndFadesAtItsOwnersTurnStart() {
        Duel duel = Duel.of("dmg 5; me.dmg 3").foeHas(FOG, 1).rounds(2);
        assertThat(duel.hits()).containsExactly(3, 5);
        assertThat(duel.hp()).isEqualTo(26);
    }

    @Test
    void thickSkinIgnoresHarmlessHits() {
        assertThat(Duel.of("dmg 0").foeHas(THICK_SKIN, 2).turn().foeStatus(THICK_SKIN))
                .isEqualTo(2);
    }

    @Test
    void stoneAndEvadeLastUntilTheirOwnersTurnAndDodgeStays() {
        assertThat(Duel.of("dmg 9").foeHas(STONE, 1).rounds(2).hits()).containsExactly(1, 9);
        assertThat(Duel.of("dmg 9").foeHas(EVADE, 5).rounds(2).foeHp()).isEqualTo(31);
        assertThat(Duel.of("dmg 9").foeHas(DODGE, 2).rounds(2).foeHp()).isEqualTo(40);
    }

    @Test
    void immunityComesAfterStoneAndCoversPlainDamage() {
        assertThat(Duel.of("dmg 9")
                        .foeTrait("immune 2")
                        .foeHas(STONE, 1)
                        .foeHas(BURN, 2)
                        .foeHas(TOXIC, 3)
                        .round()
                        .foeHp())
                .isEqualTo(37);
    }

    @Test
    void armorAbsorbsHitsButNotPlainDamage() {
        Duel duel = Duel.of("dmg 2")
                .foeHas(ARMOR, 9)
                .foeHas(BLEED, 1)
                .foeHas(BURN, 1)
                .foeHas(TOXIC, 1)
                .round();
        assertThat(List.of(duel.foeHp(), duel.foeStatus(ARMOR))).containsExactly(35, 7);
    }

    @Test
    void overkillCountsAsDealt() {
        assertThat(Duel.of("dmg 9, steal").foeAt(1).turn().hp()).isEqualTo(39);
    }

    @Test
    void lifestealIsSpentOnlyByDamagingHitsThatDoNotStealAlready() {
        Duel duel = Duel.of("dmg 0; dmg 4, steal 50; dmg 3; dmg 7")
                .youHave(LIFESTEAL, 1)
                .turn();
        assertThat(List.of(duel.hp(), duel.status(LIFESTEAL))).containsExactly(35, 0);
    }

    @Test
    void bleedNeedsDamageAndIsNoPartOfIt() {
        Duel duel = Duel.of("dmg 0; dmg 1; armor dealt")
                .limits(new Limits(20, 20, 5, Integer.MAX_VALUE))
                .foeHas(BLEED, 3)
                .turn();
        assertThat(List.of(duel.foeHp(), duel.foeStatus(BLEED), duel.status(ARMOR)))
                .containsExactly(34, 2, 1);
    }

    @Test
    void aHarmlessHitStillHitsAndCritsButDoesNotHurt() {
        assertThat(Duel.of("dmg 0, crit")
                        .relic("on hit: armor 1; on crit: armor 2; on foe-hurt: armor 4")
                        .turn()
                        .status(ARMOR))
                .isEqualTo(3);
    }

    @Test
    void healingAddsThenScalesAndMayPassMaxHp() {
        assertThat(Duel.of("heal 3")
                        .hero("heal-percent 50")
                        .relic("heals 2")
                        .turn()
                        .hp())
                .isEqualTo(37);
        assertThat(Duel.of("heal 0").relic("on heal: armor 1").turn().status(ARMOR))
                .isZero();
    }

    @Test
    void aTriggeredHealIsNotTheLastHeal() {
        assertThat(Duel.of("heal 3; dmg last-heal")
                        .relic("on heal: heal 9")
                        .turn()
                        .hits())
                .containsExactly(3);
    }

    @Test
    void strengthStaysAndMightShockAndWeakFade() {
        assertThat(Duel.of("dmg 10")
                        .youHave(STRENGTH, 1)
                        .youHave(MIGHT, 4)
                        .foeHas(SHOCK, 2)
                        .youHave(WEAK, 2)
                        .rounds(3)
                        .hits())
                .containsExactly(16, 10, 11);
    }

    @Test
    void rebirthNeedsBurn() {
        assertThat(Duel.of("dmg 40").foeHas(REBIRTH, 1).turn().battle().won()).isTrue();
        assertThat(Duel.of("dmg 40").foeHas(REBIRTH, 1).foeHas(BURN, 1).turn().foeHp())
                .isEqualTo(20);
    }

    @Test
    void theLastStackOfBurnStillAllowsRebirth() {
        assertThat(Duel.of("")
                        .youAt(1)
                        .youHave(BURN, 1)
                        .youHave(REBIRTH, 1)
                        .turn()
                        .hp())
                .isEqualTo(15);
    }

    @Test
    void chillFreezesAtThreeUnlessFrozenAndOtherwiseFades() {
        Duel duel = Duel.of("chill 7; play 1", "").turn();
        assertThat(List.of(duel.foeStatus(CHILL), duel.foeStatus(FROZEN))).containsExactly(4, 2);
        assertThat(Duel.of("chill 2").round().foeStatus(CHILL)).isEqualTo(1);
    }

    @Test
    void aStunCostsOneTurnButTicksGoOn() {
        Duel duel = Duel.of("stun 1").against("dmg 1").foeHas(TOXIC, 2).round();
        assertThat(List.of(duel.hp(), duel.foeHp())).containsExactly(30, 38);
        assertThat(List.of(duel.round().hp(), duel.round().hp())).containsExactly(29, 29);
    }

    @Test
    void brittleTrashesWhatYouPlayWhileItLasts() {
        assertThat(Duel.of("a = ", "b = ")
                        .charm(0, MadeUp.charm("untrash"))
                        .youHave(BRITTLE, 1)
                        .rounds(2)
                        .pile(Fighter.TRASH))
                .containsExactly("a");
    }

    @Test
    void buffsGoToYouAndDebuffsToTheEnemy() {
        for (Status status : Status.ALL) {
            assertThat(Duel.of(status.id() + " 1").turn().heard(AutoEvent.STATUS))
                    .as(status.id())
                    .extracting(Duel.Heard::target)
                    .containsExactly(status.compareTo(BLEED) < 0 ? AutoEvent.PLAYER : AutoEvent.ENEMY);
        }
    }
}
