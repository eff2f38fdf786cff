package cardclash.auto.battle;

import cardclash.auto.content.Card;
import cardclash.auto.content.Charm;
import cardclash.auto.content.Keyword;
import cardclash.auto.content.Limits;
import cardclash.auto.content.Source;
import cardclash.core.rule.Repeat;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One copy in a deck.
 *
 * @param growth what its growing effect has gained for ever, as {@code extraTimes} is for that effect's times
 * @param charms the charms proper that it holds, by their numbers
 * @param link the deck place of the card that it is chained to, or -1
 * @param rank its place in an order that the player arranges
 */
public record OwnedCard(
        Card card,
        int upgrades,
        int growth,
        int extraTimes,
        List<Charm> charms,
        @Nullable Card potion,
        int link,
        int rank) {
    public static OwnedCard of(Card card, int rank) {
        return new OwnedCard(card, 0, 0, 0, List.of(), null, -1, rank);
    }

    /** How many of the cards that enter battles have a tag. */
    public static int tagged(List<OwnedCard> deck, String tag) {
        int count = 0;
        for (int place = 0; place < deck.size(); place++) {
            count += deck.get(place).buildTags().contains(tag) ? 1 : 0;
        }
        return count;
    }

    /** None if it stays out of battles. */
    public List<String> buildTags() {
        return has(Keyword.LEFT_OUT) ? List.of() : card.tags();
    }

    /** Whether one of its charms has the keyword. */
    public boolean has(Keyword keyword) {
        return count(keyword) > 0;
    }

    int count(Keyword keyword) {
        int count = 0;
        for (int i = 0; i < charms.size(); i++) {
            count += charms.get(i).script().has(keyword) ? 1 : 0;
        }
        return count;
    }

    /** Whether it holds no charm or potion, and no chain leads from it. */
    public boolean isBare() {
        return charms.isEmpty() && potion == null && link < 0;
    }

    /** Its charms and its potion. */
    public List<Source> items() {
        List<Source> items = new ArrayList<>(charms);
        if (potion != null) {
            items.add(potion);
        }
        return items;
    }

    public boolean canUpgrade() {
        return card.script.upgradeStep > 0 && (upgrades == 0 || card.script.has(Keyword.ENDLESS));
    }

    /** "Acorn", "Acorn+" or "Acorn+2". */
    public String title() {
        return card.title() + (upgrades == 0 ? "" : upgrades == 1 ? "+" : "+" + upgrades);
    }

    public OwnedCard upgraded() {
        return new OwnedCard(card, upgrades + 1, growth, extraTimes, charms, potion, link, rank);
    }

    public OwnedCard grown(int amount, int times) {
        return new OwnedCard(
                card,
                upgrades,
                Limits.bounded(growth + amount),
                Math.min(Repeat.MOST, extraTimes + times),
                charms,
                potion,
                link,
                rank);
    }

    public OwnedCard with(Charm charm) {
        List<Charm> more = new ArrayList<>(charms);
        int place = 0;
        while (place < more.size() && more.get(place).number() < charm.number()) {
            place++;
        }
        more.add(place, charm);
        return withCharms(more);
    }

    public OwnedCard without(Charm charm) {
        List<Charm> rest = new ArrayList<>(charms);
        rest.remove(charm);
        return withCharms(rest);
    }

    OwnedCard withCharms(List<Charm> others) {
        return new OwnedCard(card, upgrades, growth, extraTimes, others, potion, link, rank);
    }

    public OwnedCard withPotion(@Nullable Card drink) {
        return new OwnedCard(card, upgrades, growth, extraTimes, charms, drink, link, rank);
    }

    public OwnedCard withLink(int place) {
        return new OwnedCard(card, upgrades, growth, extraTimes, charms, potion, place, rank);
    }

    public OwnedCard withRank(int place) {
        return new OwnedCard(card, upgrades, growth, extraTimes, charms, potion, link, place);
    }
}
