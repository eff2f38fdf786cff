package cardclash.core.rule;

import static org.assertj.core.api.Assertions.assertThat;

import cardclash.classic.Classic;
import cardclash.classic.content.Card;
import cardclash.classic.run.ClassicRun;
import cardclash.core.data.Identified;
import cardclash.core.pack.PackStack;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Amounts, conditions and repeats, as a Classic card plays and words them. */
class NotationTest {
    /** The player has 50 HP and, once the card has left it, 4 cards in hand. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            dmg 6                                  | 6   | Deal 6 damage.
            dmg 2 + hand                           | 6   | Deal damage equal to 2 plus the cards in your hand.
            dmg 3 per hand                         | 12  | Deal 3 damage per card in hand.
            dmg 2 per 3 hp                         | 32  | Deal 2 damage for every 3 of your HP.
            dmg 25% hp                             | 12  | Deal damage equal to 25% of your HP.
            dmg 1 + 4..4                           | 5   | Deal 5 to 5 damage.
            dmg 1% foe.hp                          | 9   | Deal damage equal to 1% of the enemy's HP.
            dmg 2, times 3                         | 6   | Deal 2 damage 3 times.
            dmg 1, times 999                       | 30  | Deal 1 damage 30 times.
            dmg 2, times block                     | 0   | Deal 2 damage once for each of your block.
            dmg 2, times block, at-least-once      | 2   | Deal 2 damage once for each of your block, at least once.
            dmg 1 if hp > 50 else dmg 2            | 2   | If your HP is more than 50, deal 1 damage. Otherwise, deal 2 damage.
            dmg 1, if hp >= 50 or block and block  | 1   | If your HP is at least 50 or your block is more than 0 and your block is more than 0, deal 1 damage.
            block 3; dmg block;                    | 3   | Gain 3 block. Deal damage equal to your block.
            draw 1; draw 2                         | 0   | Draw 1 card. Draw 2 cards.
            """)
    void aRuleDoesWhatItsTextSays(String rule, int damage, String text) {
        Classic mode = Classic.RULEBOOK.mode(PackStack.of(
                1,
                List.of(
                        "[pack]\nmode = classic\n[enemy goblin-captain]\nhp = 900\n[start]\ndeck = a x9\n[card a]\nrule = "
                                + rule)));
        Card card = Identified.get(mode.content().cards(), "a");
        assertThat(card.text(0)).isEqualTo(text);
        assertThat(900 - mode.start(1).after(ClassicRun.play(0)).duel().foe().hp())
                .isEqualTo(damage);
    }

    @Test
    void anAmountStopsAtItsLimitInsteadOfOverflowing() {
        Amount.Term<Dice> term = new Amount.Term<>(Amount.Form.PER, 999, 1, null, false);
        assertThat(term.given(1_000_000)).isEqualTo(999_000_000);
        assertThat(term.given(Amount.LIMIT)).isEqualTo(Amount.LIMIT);
        assertThat(term.given(-Amount.LIMIT)).isEqualTo(-Amount.LIMIT);
    }
}
