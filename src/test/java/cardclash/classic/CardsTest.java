package cardclash.classic;

import static cardclash.classic.Scenario.battle;
import static org.assertj.core.api.Assertions.assertThat;

import cardclash.classic.content.Card;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CardsTest {
    /** Each card is played from 20 HP with two more in hand. The numbers are for Lv 0 to 3; a blank is 0. */
    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            # id | name | type | cost | art | damage | block | heal | poison | energy | draw | text
            strike|Strike|attack|1|⚔️|6 9 12 15||||||Deal {d} damage.
            guard|Guard|skill|1|🛡️||5 8 11 14|||||Gain {b} block.
            focus|Focus|power|0|✨|||||1 1 2 2|1 1 2 2|Gain {e} energy. Draw {cards}.
            quickshot|Quickshot|attack|0|🏹|3 5 7 9|||||1 1 1 1|Deal {d} damage. Draw 1 card.
            venom|Venom|skill|1|☠️||||4 6 8 10|||Apply {p} poison.
            rally|Rally|skill|1|📣||3 5 7 9||||2 2 2 2|Draw 2 cards. Gain {b} block.
            firebolt|Firebolt|attack|2|🔥|12 17 22 27||||||Deal {d} damage.
            mend|Mend|skill|1|💚|||4 7 10 13||||Heal {h} HP.
            siphon|Siphon|attack|2|🩸|8 12 16 20||4 6 8 10||||Deal {d} damage. Heal {h} HP.
            shield-bash|Shield Bash|attack|2|🔨|6 8 10 12|6 8 10 12|||||Gain {b} block. Deal damage equal to your block.
            crush|Crush|attack|3|💥|22 29 36 43||||||Deal {d} damage.
            mirror|Mirror|skill|1|🪞||4 6 8 10||||2 2 2 2|Gain {b} block. Draw 2 cards.
            storm|Storm|attack|3|🌩️|10 14 18 22||||||Deal {half} damage per card in hand, at least once.
            """)
    void everyLevelDoesWhatItSays(
            String id,
            String name,
            String type,
            int cost,
            String art,
            String damages,
            String blocks,
            String heals,
            String poisons,
            String energies,
            String draws,
            String text) {
        Card card = Scenario.card(id);
        assertThat(List.of(card.name(), card.type().id(), card.art())).containsExactly(name, type, art);
        for (int level = 0; level <= 3; level++) {
            int damage = at(damages, level);
            int block = at(blocks, level);
            int heal = at(heals, level);
            int poison = at(poisons, level);
            int energy = at(energies, level);
            int drawn = at(draws, level);
            battle(5)
                    .hp(20)
                    .hand(id + "+" + level, "guard", "guard")
                    .drawPile("guard", "guard", "guard")
                    .play(id)
                    .expectEnemyHp(100 - damage)
                    .expectBlock(block)
                    .expectHp(20 + heal)
                    .expectPoison(poison)
                    .expectEnergy(3 - cost + energy)
                    .expectPiles(3 - drawn, 2 + drawn, 1)
                    .expectScore(4 * damage + block + 2 * poison);
            assertThat(card.text(level))
                    .isEqualTo(text.replace("{d}", "" + damage)
                            .replace("{half}", "" + damage / 2)
                            .replace("{b}", "" + block)
                            .replace("{h}", "" + heal)
                            .replace("{p}", "" + poison)
                            .replace("{e}", "" + energy)
                            .replace("{cards}", drawn == 1 ? "1 card" : "2 cards"));
        }
    }

    private static int at(String numbers, int level) {
        return numbers == null ? 0 : Integer.parseInt(numbers.split(" ", -1)[level]);
    }

    @Test
    void shieldBashCountsTheBlockItJustGave() {
        battle(1)
                .hand("guard", "shield-bash")
                .enemyBlock(4)
                .play("guard")
                .play("shield-bash")
                .expectBlock(11)
                .expectEnemyHp(23)
                .expectEnemyBlock(0)
                .expectScore(43);
    }

    @Test
    void stormAloneHitsOnce() {
        battle(1).hand("storm").play("storm").expectEnemyHp(25);
    }

    @Test
    void everyStormHitLandsEvenAfterTheKill() {
        battle(1)
                .hand("storm", "guard", "guard", "guard")
                .enemyHp(1)
                .play("storm")
                .expectEnemyHp(0)
                .expectScore(60 + 165 + 50);
    }

    @Test
    void aKillingSiphonHealsBeforeTheWinIsScored() {
        battle(1).hp(20).hand("siphon").enemyHp(1).play("siphon").expectHp(24).expectScore(32 + 165 + 24);
    }

    @Test
    void healingStopsAtMaxHp() {
        battle(1).hp(49).hand("mend").play("mend").expectHp(50);
    }

    @Test
    void poisonAddsUp() {
        battle(1).poison(3).hand("venom").play("venom").expectPoison(7).expectScore(8);
    }

    @Test
    void blockThatHoldsScoresOneEach() {
        battle(1)
                .enemyBlock(10)
                .hand("strike")
                .play("strike")
                .expectEnemyHp(30)
                .expectEnemyBlock(4)
                .expectScore(6);
    }

    @Test
    void energyStopsAtNine() {
        battle(1).energy(8).hand("focus+2").play("focus").expectEnergy(9);
    }

    @Test
    void drawsPastSevenStayInThePile() {
        battle(1)
                .hand("rally", "guard", "guard", "guard", "guard", "guard", "guard")
                .drawPile("strike", "strike")
                .play("rally")
                .expectPiles(1, 7, 1);
    }

    @Test
    void aFullHandCausesNoReshuffle() {
        battle(1)
                .hand("rally", "guard", "guard", "guard", "guard", "guard", "guard")
                .drawPile("strike")
                .play("rally")
                .expectPiles(0, 7, 1);
    }

    @Test
    void aCardCanDrawItselfAndThenNothingIsLeft() {
        battle(1).hand("rally").play("rally").expectPiles(0, 1, 0);
    }

    @Test
    void theDrawPileRunsOutBeforeTheDiscardsReturn() {
        Scenario table = battle(1)
                .hand("rally")
                .drawPile("crush")
                .discards("guard", "guard")
                .play("rally")
                .expectPiles(2, 2, 0);
        assertThat(table.duel.inHand(0).title()).isEqualTo("Crush Lv 0");
    }

    @Test
    void focusAndRallyLoop() {
        Scenario table = battle(1).hand("focus+2", "rally");
        for (int i = 0; i < 100; i++) {
            table.play("focus").play("rally");
        }
        table.expectBlock(300).expectEnergy(8);
    }

    @Test
    void scoreAndBlockStopAtTheLimit() {
        battle(1)
                .block(999_999_997)
                .score(999_999_998)
                .hand("guard")
                .play("guard")
                .expectBlock(999_999_999)
                .expectScore(999_999_999);
    }

    @Test
    void aHugeHitDoesNotOverflowTheScore() {
        battle(5)
                .block(999_999_999)
                .maxEnergy(5)
                .hand("shield-bash")
                .play("shield-bash")
                .expectScore(999_999_999)
                .take("add")
                .expectScore(999_999_999);
        battle(1)
                .poison(999_999_998)
                .hand("venom")
                .play("venom")
                .expectPoison(999_999_999)
                .endTurn()
                .expectScore(999_999_999);
    }
}
