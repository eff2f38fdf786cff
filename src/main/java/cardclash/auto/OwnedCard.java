package cardclash.auto;

import org.jspecify.annotations.Nullable;

/**
 * One copy in a deck.
 *
 * @param growth what it has grown for ever
 * @param charms a bit for each {@link Charm} proper that it holds
 * @param link the deck place of the card that it is chained to, or -1
 * @param rank its place in an order that the player arranges
 */
public record OwnedCard(
        Card card,
        int upgrades,
        int growth,
        int charms,
        @Nullable Card potion,
        int link,
        int rank) {
    public static OwnedCard of(Card card, int rank) {
        return new OwnedCard(card, 0, 0, 0, null, -1, rank);
    }

    public boolean has(Charm charm) {
        return (charms & charm.bit()) != 0;
    }

    public boolean canUpgrade() {
        return card.upgradeStep() > 0 && (upgrades == 0 || card.isEndless());
    }

    /** "Acorn", "Acorn+" or "Acorn+2". */
    public String title() {
        return card.title() + (upgrades == 0 ? "" : upgrades == 1 ? "+" : "+" + upgrades);
    }

    public OwnedCard upgraded() {
        return new OwnedCard(card, upgrades + 1, growth, charms, potion, link, rank);
    }

    OwnedCard grown(int more) {
        return new OwnedCard(card, upgrades, Math.min(Limits.FIGURE, growth + more), charms, potion, link, rank);
    }

    OwnedCard withCharms(int bits) {
        return new OwnedCard(card, upgrades, growth, bits, potion, link, rank);
    }

    OwnedCard withPotion(@Nullable Card drink) {
        return new OwnedCard(card, upgrades, growth, charms, drink, link, rank);
    }

    OwnedCard withLink(int place) {
        return new OwnedCard(card, upgrades, growth, charms, potion, place, rank);
    }

    OwnedCard withRank(int place) {
        return new OwnedCard(card, upgrades, growth, charms, potion, link, place);
    }
}
