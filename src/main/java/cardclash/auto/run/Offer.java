package cardclash.auto.run;

import cardclash.auto.content.Card;

/**
 * One slot of a draft.
 *
 * @param upgrade the deck place of the copy that it upgrades, or -1 for a new card
 */
public record Offer(Card card, int upgrade) {
    public boolean isUpgrade() {
        return upgrade >= 0;
    }
}
