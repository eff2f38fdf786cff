package cardclash.auto;

import cardclash.core.data.IntList;
import cardclash.core.playbook.Item;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * Auto Battler's cards, relics and charms by item number. All potions count as the one item that their
 * shop sells.
 */
final class AutoItems {
    final List<Item> all;
    final int blank;
    private final Content content;
    private final List<Source> sources = new ArrayList<>();
    private final Map<String, Integer> cards = new LinkedHashMap<>();
    private final Map<String, Integer> relics = new LinkedHashMap<>();
    private final int firstCharm;

    AutoItems(Auto mode) {
        content = mode.content();
        Balance balance = mode.balance();
        List<Item> items = new ArrayList<>();
        for (Card card : content.cards()) {
            if (card.rarity() != Card.Rarity.ENEMY) {
                addCard(items, card, balance.weight(card) > 0);
            }
        }
        blank = items.size();
        addCard(items, new Card("blank", "", Colour.GREY, Card.Rarity.BASIC, "", ""), false);
        for (Relic relic : content.relics()) {
            relics.put(relic.id(), items.size());
            sources.add(relic);
            items.add(
                    new Item(relic.id(), relic.title(), Item.Kind.RELIC, false, balance.relicOffers() > 0, List.of()));
        }
        firstCharm = items.size();
        for (Charm charm : Charm.ALL) {
            sources.add(charm);
            items.add(new Item(charm.id(), charm.title(), Item.Kind.CHARM, false, balance.shopOffers() > 0, List.of()));
        }
        all = List.copyOf(items);
    }

    private void addCard(List<Item> items, Card card, boolean offered) {
        cards.put(card.id(), items.size());
        sources.add(card);
        items.add(new Item(
                card.id(),
                card.title(),
                Item.Kind.CARD,
                card.rarity() == Card.Rarity.COMMON,
                offered,
                card.tag().isEmpty() ? List.of() : List.of(card.tag())));
    }

    int numberOf(Source source) {
        if (source instanceof Charm charm) {
            return firstCharm + charm.ordinal();
        }
        if (source instanceof Card card && card.rarity() == Card.Rarity.POTION) {
            return numberOf(Charm.POTION);
        }
        return Objects.requireNonNull((source instanceof Relic ? relics : cards).get(source.id()), source.id());
    }

    void list(Kit kit, IntList out) {
        out.clear();
        for (int place = 0; place < kit.deck().size(); place++) {
            OwnedCard owned = kit.deck().get(place);
            out.add(numberOf(owned.card()));
            boolean bare = owned.charms() == 0 && owned.link() < 0 && owned.potion() == null;
            for (int i = 0; !bare && i < Charm.ALL.size(); i++) {
                if (kit.holds(place, Charm.ALL.get(i))) {
                    out.add(firstCharm + i);
                }
            }
        }
        for (Relic relic : kit.relics()) {
            out.add(numberOf(relic));
        }
        for (Source loose : kit.tray()) {
            out.add(numberOf(loose));
        }
    }

    /** A charm goes to the tray, and a relic is owned once at most. */
    Kit give(Kit kit, int item) {
        Source source = sources.get(item);
        if (source instanceof Card card) {
            return kit.withCard(card);
        }
        if (source instanceof Relic relic) {
            return kit.owns(relic) ? kit : kit.withRelic(relic);
        }
        return kit.withItem(source == Charm.POTION ? content.potions().get(0) : source);
    }

    /** A kit of these items alone, with each charm on the first card that takes it. */
    Kit kitOf(IntList held) {
        Kit kit = Kit.EMPTY;
        for (int i = 0; i < held.size(); i++) {
            kit = give(kit, held.get(i));
        }
        for (int loose = kit.tray().size() - 1; loose >= 0; loose--) {
            kit = fit(kit, loose);
        }
        return kit;
    }

    private static Kit fit(Kit kit, int loose) {
        Source charm = kit.tray().get(loose);
        for (int place = 0; place < kit.deck().size(); place++) {
            if (charm != Charm.CHAIN) {
                if (Fitting.refusal(kit, charm, place) == null) {
                    return kit.attach(loose, place);
                }
            } else if (place > 0 && Fitting.chainRefusal(kit, place - 1, place) == null) {
                return kit.chain(loose, place - 1, place);
            }
        }
        return kit;
    }
}
