package cardclash.auto.battle;

import static cardclash.auto.content.Status.*;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** Amounts, values and conditions. */
class ValuesTest {
    /** Plays two rounds, the second ending in the effect, and tells how much armor it gave. */
    private static int armorFrom(String effect) {
        return Duel.of(
                        "red-a = dmg 3; dmg 4; me.dmg 1; Trash",
                        "green-b = heal 2; me.dmg 6; play 1",
                        "red-c = dmg 5, times 2; dmg 1, miss; " + effect,
                        "red-d = ",
                        "e = ")
                .against("dmg 1")
                .fightsWon(6)
                .youHave(REBIRTH, 8)
                .youHave(EVADE, 1)
                .foeAt(70)
                .round()
                .turn()
                .status(ARMOR);
    }

    @Test
    void amountsAreReadFromTheBattle() {
        Map<String, Integer> expected = Map.ofEntries(
                Map.entry("hp", 24),
                Map.entry("max-hp", 30),
                Map.entry("missing-hp", 6),
                Map.entry("excess-hp", 0),
                Map.entry("foe.excess-hp", 13),
                Map.entry("foe.missing-hp", 0),
                Map.entry("rebirth", 8),
                Map.entry("buffs", 1),
                Map.entry("round", 2),
                Map.entry("n", 6),
                Map.entry("played-turn", 2),
                Map.entry("played-battle", 3),
                Map.entry("foe.played-turn", 0),
                Map.entry("deck", 4),
                Map.entry("red-cards", 2),
                Map.entry("green-cards", 1),
                Map.entry("discards", 1),
                Map.entry("trashed", 1),
                Map.entry("shuffles", 0),
                Map.entry("last-heal", 2),
                Map.entry("last-hit", 5),
                Map.entry("dealt-last-turn", 7),
                Map.entry("hurt-turn", 1),
                Map.entry("hurt-battle", 3),
                Map.entry("dealt", 10),
                Map.entry("hits", 2),
                Map.entry("misses", 1),
                Map.entry("3 per hp", 72),
                Map.entry("3 per 5 hp", 12),
                Map.entry("30% hp", 7),
                Map.entry("1 + hp + 2 per n", 37));
        expected.forEach((amount, value) ->
                assertThat(armorFrom("armor " + amount)).as(amount).isEqualTo(value));
    }

    @Test
    void conditionsHoldOrNot() {
        assertThat(List.of(
                        "hp < 25",
                        "hp <= 24",
                        "hp = 24",
                        "hp >= 24",
                        "hp > 23",
                        "rebirth",
                        "momentum",
                        "after green",
                        "mostly red",
                        "rally or momentum",
                        "hits and misses"))
                .allSatisfy(condition -> assertThat(armorFrom("armor 1, if " + condition))
                        .as(condition)
                        .isEqualTo(1));
        assertThat(List.of(
                        "hp < 24",
                        "hp <= 23",
                        "hp = 23",
                        "hp >= 25",
                        "hp > 24",
                        "burn",
                        "rally",
                        "foe.rally",
                        "powerful",
                        "after red",
                        "mostly green",
                        "hits and rally"))
                .allSatisfy(condition -> assertThat(armorFrom("armor 1, if " + condition))
                        .as(condition)
                        .isZero());
    }

    @Test
    void rallyStartsAtHalfHp() {
        assertThat(Duel.of("dmg 1, if rally; dmg 2, if foe.rally")
                        .youAt(15)
                        .foeAt(22)
                        .turn()
                        .hits())
                .containsExactly(1);
        assertThat(Duel.of("dmg 1, if rally; dmg 2, if foe.rally")
                        .youAt(16)
                        .foeAt(20)
                        .turn()
                        .hits())
                .containsExactly(2);
    }

    @Test
    void momentumStartsWithTheSecondCardOfATurn() {
        assertThat(Duel.of("dmg 1, if momentum").rounds(2).hits()).isEmpty();
    }

    @Test
    void aPowerfulBlowDealsTwiceItsPrintedDamage() {
        assertThat(Duel.of("dmg 3; armor 1, if powerful")
                        .youHave(STRENGTH, 3)
                        .turn()
                        .status(ARMOR))
                .isEqualTo(1);
        assertThat(Duel.of("dmg 3; armor 1, if powerful")
                        .youHave(STRENGTH, 2)
                        .turn()
                        .status(ARMOR))
                .isZero();
        assertThat(Duel.of("dmg 0; armor 1, if powerful").turn().status(ARMOR)).isZero();
    }

    @Test
    void reshufflesAreCounted() {
        assertThat(Duel.of("dmg shuffles").rounds(3).hits()).containsExactly(0, 1, 2);
    }

    @Test
    void inAHitTriggerDealtIsThatHits() {
        assertThat(Duel.of("dmg 2; dmg 3").relic("on hit: armor dealt").turn().status(ARMOR))
                .isEqualTo(5);
    }

    @Test
    void aRangeIncludesBothEnds() {
        assertThat(Duel.of("dmg 1..3, times 30").maxHp(30, 99).turn().hits()).containsOnly(1, 2, 3);
        assertThat(Duel.of("dmg 1..3, times 9").relic("max-rolls").turn().hits())
                .containsOnly(3);
    }
}
