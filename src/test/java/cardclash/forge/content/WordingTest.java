package cardclash.forge.content;

import static org.assertj.core.api.Assertions.assertThat;

import cardclash.Modes;
import cardclash.core.game.Listing;
import cardclash.forge.TestRules;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WordingTest {
    private static final TestRules MODE = TestRules.RULES;

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
      saw-blitz | Deal 4 damage. Draw 1. Chain.
      noise-shard | Deal 5 damage. Put a Glitch in your discard pile.
      chaos-theory | Deal 3 to 12 damage. Draw 0 to 2. Volatile.
      blade-storm | Deal 4 damage to a random enemy, once per Tempo.
      blackout | Stabilize all. Draw 2.
      malware | Curse. When drawn: Lose 1 energy. Exhaust this card.
      tempo-primer | At the start of each combat, gain 2 Tempo.
      phase-shifter | Every sequence has a ★ slot, which any card fills.
      shattered-mirror | Damage and shield from your cards are doubled. Enemy attacks are doubled.
      overclocked-processor | Hand size +2. Static's overload threshold -2.
      loop-fragment | Fatigue is halved.
      disruptor-core | Attack 2. Inject 1 every 2 rounds. Static Pulse 1.
      heal-sprite | Attack 1. Mend 3. Heal on Kill from floor 6.
      volatile-zone | Your hits and enemy attacks are 50% bigger. Shield gains on both sides are 25% smaller.
      data-cache | One drive in the dead rack is still blinking. Pry it out: Gain 40 to 60 credits. Walk on: Nothing happens.
      """)
    void textIsMadeFromTheRules(String id, String text) {
        assertThat(Modes.FIRST_FORGE.catalogue())
                .filteredOn(listing -> listing.id().equals(id))
                .extracting(Listing::text)
                .containsExactly(text);
    }

    @Test
    void textFollowsUpgradesAndCopies() {
        assertThat(MODE.card("chain-lightning").upgraded().text())
                .isEqualTo("Deal 15 damage, then 10 and 5 to the next two enemies.");
        assertThat(MODE.relic("pattern-mastery").text(3))
                .isEqualTo("On a Forge Burst, gain 12 shield and draw 1 more next turn.");
        assertThat(MODE.relic("phase-shifter").text(2))
                .isEqualTo("Every sequence has 2 ★ slots, which any card fills.");
    }

    @Test
    void aKeywordsMeaningAgreesWithItsNumber() {
        assertThat(Keyword.STABILIZE.meaning(1)).startsWith("Purges up to 1 Glitch from");
        assertThat(Keyword.STABILIZE.meaning(999)).startsWith("Purges all Glitches from");
        assertThat(Keyword.WEAK.meaning(1)).isEqualTo("Its attacks are 25% smaller for this round.");
    }

    @Test
    void everyTextIsWholeSentencesWithNoPlaceholderLeft() {
        assertThat(Modes.FIRST_FORGE.catalogue())
                .allSatisfy(listing ->
                        assertThat(listing.text()).endsWith(".").doesNotContain("#", "@", "~", "$", "{", "  ", ".."));
    }

    @Test
    void everyCardButJunkUpgradesOnceAndChanges() {
        for (Card card : Modes.FIRST_FORGE.content().cards) {
            assertThat(card.canUpgrade()).as(card.id()).isEqualTo(!card.isJunk());
            if (card.canUpgrade()) {
                Card plus = card.upgraded();
                assertThat(plus.name()).isEqualTo(card.name() + "+");
                assertThat(plus.canUpgrade()).isFalse();
                assertThat(plus.cost())
                        .as(card.id())
                        .isEqualTo(plus.text().equals(card.text()) ? card.cost() - 1 : card.cost());
            }
        }
    }
}
