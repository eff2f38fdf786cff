package cardclash.auto.battle;

import static cardclash.auto.battle.Fighter.DISCARD;
import static cardclash.auto.battle.Fighter.DRAW;
import static cardclash.auto.battle.Fighter.TRASH;
import static cardclash.auto.content.Status.*;
import static org.assertj.core.api.Assertions.assertThat;

import cardclash.auto.content.Cast;
import cardclash.auto.content.MadeUp;
import cardclash.auto.content.Status;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** Verbs, casts, clauses and flags. */
class EffectsTest {
    @Test
    void settingHpIsNeitherDamageNorHealingAndLeavesOne() {
        Duel duel = Duel.of("set hp 50; set hp 0; foe.set armor 2")
                .relic("on heal: armor 1; on hurt: armor 1")
                .foeHas(ARMOR, 9)
                .turn();
        assertThat(List.of(duel.hp(), duel.status(ARMOR), duel.foeStatus(ARMOR)))
                .containsExactly(1, 0, 2);
    }

    @Test
    void trashingDrawsAsFarAsItCan() {
        Duel duel = Duel.of("a = play 1", "b = trash 9", "c = ").turn();
        assertThat(duel.pile(TRASH)).containsExactly("a", "c");
        assertThat(duel.pile(DISCARD)).containsExactly("b");
    }

    @Test
    void createdCardsLandAnywhereInTheDrawPile() {
        Set<Integer> places = new HashSet<>();
        for (int seed = 0; seed < 30; seed++) {
            places.add(Duel.of("create new 1", "a = ", "b = ")
                    .charm(0, MadeUp.charm("feather"))
                    .knowing("new = ")
                    .shuffled()
                    .seed(seed)
                    .turn()
                    .pile(DRAW)
                    .indexOf("new"));
        }
        assertThat(places).containsExactlyInAnyOrder(0, 1, 2);
    }

    @Test
    void randomStatusesComeFromTheirLists() {
        Duel duel = Duel.of("random-buff 2, times 30; random-debuff 2, times 30; dmg 999")
                .maxHp(30, 1)
                .turn();
        assertThat(Status.ALL.stream().filter(duel.you()::has)).containsExactly(STRENGTH, CRIT, DODGE, REGEN);
        assertThat(Status.ALL.stream().filter(duel.foe()::has)).containsExactly(BLEED, BURN, TOXIC, CHILL, SHOCK);
    }

    @Test
    void cleanseRemovesGoodAndBad() {
        Duel duel = Duel.of("cleanse")
                .youHave(STRENGTH, -2)
                .youHave(ARMOR, 2)
                .youHave(BLEED, 2)
                .foeHas(ARMOR, 2)
                .turn();
        assertThat(List.of(duel.status(STRENGTH), duel.status(ARMOR), duel.status(BLEED), duel.foeStatus(ARMOR)))
                .containsExactly(0, 0, 0, 2);
    }

    @Test
    void shuffleJoinsThePilesWithoutTheCardInPlay() {
        assertThat(Duel.of("a = play 1", "shuffle", "c = ").turn().pile(DRAW)).containsExactly("a", "c");
    }

    @Test
    void endFinishesTheCardAndDrawsNoMore() {
        assertThat(Duel.of("play 5; end; dmg 1", "dmg 2").rounds(2).hits()).containsExactly(1, 2);
    }

    @Test
    void nextWaitsForAnAttackAndIsUsedOnce() {
        assertThat(Duel.of("next(mul 2)", "heal 1", "dmg 1, times 2", "dmg 1")
                        .rounds(4)
                        .hits())
                .containsExactly(2, 2, 1);
        assertThat(Duel.of("next(repeat 1)", "next(armor dealt)", "dmg 2")
                        .rounds(3)
                        .status(ARMOR))
                .isEqualTo(6);
    }

    @Test
    void oneSourceHoldsOnePendingEntry() {
        assertThat(Duel.of("next(add 1); repeat 3", "next(add 1); repeat 3", "dmg 1")
                        .rounds(3)
                        .hits())
                .containsExactly(3);
    }

    @Test
    void addedEffectsRunHeroFirstThenRelicsCharmsAndNext() {
        Duel duel = Duel.of("ready = next(armor 1)", "hit = dmg 1; armor 1")
                .hero("hit gains(armor 1)")
                .relic("hit gains(armor 1)")
                .charm(1, MadeUp.charm("play-another"))
                .relic("card-limit 1")
                .rounds(2);
        assertThat(duel.heard(AutoEvent.STATUS, AutoEvent.PLAYS))
                .extracting(Duel.Heard::cause)
                .containsExactly("hit", "hero", "relic-1", "play-another", "ready");
    }

    @Test
    void aPotionIsDrunkOnceBeforeItsCard() {
        Duel duel = Duel.of("dmg 1").potion(0, "strength 4").rounds(2);
        assertThat(duel.hits()).containsExactly(5, 5);
        assertThat(duel.battle().survivor(0).potion()).isNull();
    }

    @Test
    void castsFindTheTopOrTheBestAttack() {
        assertThat(Duel.of("cast top-attack", "heal 1", "dmg 1", "dmg 9").turn().hits())
                .containsExactly(1);
        assertThat(Duel.of("dmg 1; play 1", "cast top-attack").turn().hits()).containsExactly(1);
        assertThat(Duel.of("dmg 2, times 3", "cast best-attack", "dmg 5")
                        .rounds(2)
                        .hits())
                .containsExactly(2, 2, 2, 2, 2, 2);
        assertThat(Duel.of("dmg 2, times 3", "cast best-attack", "dmg 6")
                        .rounds(2)
                        .hits())
                .containsExactly(2, 2, 2, 6);
    }

    @Test
    void namesakesComeFromBothPilesAndCastNothingThemselves() {
        String wolf = "wolf = dmg 1; cast namesakes";
        Duel duel = Duel.of("wolf = dmg 2", wolf, "dmg 9", wolf).rounds(2);
        assertThat(duel.hits()).containsExactly(2, 1, 1, 2);
    }

    @Test
    void theCopyOfTheLastAttackHasItsGrowthButNoCharmsAndIsThrownAway() {
        Duel duel = Duel.of("a = dmg 2, grow 1", "b = cast last-attack")
                .charm(0, MadeUp.charm("crit"))
                .rounds(3);
        assertThat(duel.hits()).containsExactly(4, 3, 6);
        assertThat(duel.you().deckSize()).isEqualTo(2);
    }

    @Test
    void trashedCardsAreCastOldestFirstAndStayTrashed() {
        Duel duel = Duel.of("trash 2; cast trashed", "dmg 1", "dmg 2").turn();
        assertThat(duel.hits()).containsExactly(1, 2);
        assertThat(duel.pile(TRASH)).hasSize(2);
        assertThat(Duel.of("trash 2; cast random-trashed, times 20", "dmg 1", "dmg 2")
                        .turn()
                        .hits())
                .containsOnly(1, 2);
    }

    @Test
    void theEnemysCardsArePlayedAsYoursAndDoNotGrow() {
        Duel top = Duel.of("cast foe-top")
                .against("a = dmg 3, grow 1; Trash")
                .youHave(STRENGTH, 1)
                .turn()
                .turn();
        assertThat(top.hits()).containsExactly(4, 4);
        assertThat(top.foePile(DISCARD)).containsExactly("a");
        assertThat(Duel.of("cast foe-loot").against("a = ", "b = ").turn().foePile(TRASH))
                .containsExactly("a");
        assertThat(Duel.of("foe.trash 2; cast foe-trashed")
                        .against("dmg 1", "dmg 2")
                        .turn()
                        .hits())
                .containsExactly(1, 2);
    }

    @Test
    void anEnemysCardGainsWhatYourOwnWould() {
        assertThat(Duel.of("cast foe-top")
                        .against("punch = dmg 3")
                        .relic("punch gains(repeat 1)")
                        .turn()
                        .hits())
                .containsExactly(3, 3);
    }

    @Test
    void aCastThatFindsNothingDoesNothing() {
        for (Cast source : Cast.values()) {
            Duel duel = Duel.of("cast " + source.id()).against("Trash");
            if (source == Cast.FOE_TOP || source == Cast.FOE_LOOT) {
                duel.foeTurn();
            }
            assertThat(duel.turn().played()).as(source.id()).hasSize(1);
        }
    }

    @Test
    void aConditionIsTestedOnceAndAmountsAnewEachTime() {
        assertThat(Duel.of("dmg 25% foe.hp, times 3, if foe.hp = 40").turn().hits())
                .containsExactly(10, 7, 5);
        assertThat(Duel.of("dmg 1, times 0; dmg 2, if rally else dmg 3").turn().hits())
                .containsExactly(3);
    }

    @Test
    void growthComesOncePerPlayAndOnlyForeverIsKept() {
        assertThat(Duel.of("dmg 1, grow 1; repeat 1").rounds(2).hits()).containsExactly(1, 1, 2, 2);
        assertThat(Duel.of("dmg 1, grow-times 1").rounds(3).hits()).hasSize(6);
        assertThat(Duel.of("dmg 20, grow 1 forever if hits")
                        .foeHas(DODGE, 1)
                        .toTheEnd()
                        .battle()
                        .survivor(0)
                        .growth())
                .isEqualTo(2);
    }

    @Test
    void anUpgradeAddsHalfRoundedUpAndOnlyEndlessCardsTakeMore() {
        assertThat(Duel.of("dmg 3; dmg 3").upgrade(0).turn().hits()).containsExactly(5, 3);
        assertThat(Duel.of("dmg 3; Endless").upgrade(0).upgrade(0).turn().hits())
                .containsExactly(7);
        assertThat(Duel.of("dmg 3", "dmg 3; Endless")
                        .upgrade(0)
                        .upgrade(1)
                        .you()
                        .lineup()
                        .deck())
                .extracting(OwnedCard::canUpgrade)
                .containsExactly(false, true);
    }

    @Test
    void oneCardCanReadyTwoThingsAndTrashIsOneOfThem() {
        Duel duel = Duel.of("next(mul 2); next(Trash)", "a = dmg 3").rounds(2);
        assertThat(duel.hits()).containsExactly(6);
        assertThat(duel.pile(TRASH)).containsExactly("a");
    }

    @Test
    void aTriggerCanCountToItsOneTimeAndAskAboutTheCardBehindIt() {
        assertThat(Duel.of("").relic("on card every 2 once: armor 1").rounds(6).status(ARMOR))
                .isEqualTo(1);
        assertThat(Duel.of("dmg 1; Fire", "dmg 1")
                        .relic("on hit: armor 1, if fire-card")
                        .rounds(4)
                        .status(ARMOR))
                .isEqualTo(2);
    }

    @Test
    void aLimitWhoseConditionFailsIsNoLimit() {
        assertThat(Duel.of("").relic("hp-goal 10 if burn").round().battle().outcome())
                .isEqualTo(Battle.Outcome.UNDECIDED);
    }

    @Test
    void aOnceCardWorksOnceEachTurn() {
        Duel duel = Duel.of("dmg 1; play 1; Once").rounds(2);
        assertThat(duel.played()).hasSize(4);
        assertThat(duel.hits()).hasSize(2);
    }

    @Test
    void reflexCardsPlayThemselvesOncePerTurnOldestFirst() {
        assertThat(Duel.of(
                                "a = heal 1; play 1",
                                "b = heal 1",
                                "c = Reflex heal",
                                "d = Reflex heal",
                                "e = Reflex shuffle")
                        .turn()
                        .played())
                .containsExactly("a", "c", "d", "b");
        assertThat(Duel.of("a = ", "b = Reflex shuffle").rounds(3).played()).containsExactly("a", "b", "a", "b");
    }
}
