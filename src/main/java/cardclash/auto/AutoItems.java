package cardclash.auto;

import cardclash.core.data.IntList;
import cardclash.core.playbook.Item;
import cardclash.core.playbook.ItemTable;
import java.util.ArrayList;
import java.util.List;

/**
 * Auto Battler's cards, relics and charms by item number. All potions count as the one item that their
 * shop sells.
 */
final class AutoItems {
    final List<Item> all;
    private final Content content;
    private final List<Source> sources = new ArrayList<>();
    private final ItemTable table = new ItemTable(AutoRatings.ALL);
    private final int firstCharm;

    AutoItems(Auto mode) {
        content = mode.content();
        Balance balance = mode.balance();
        for (Card card : content.cards()) {
            if (card.rarity() != Card.Rarity.ENEMY) {
                addCard(card, balance.weight(card) > 0);
            }
        }
        addCard(new Card(ItemTable.BLANK, "", Colour.GREY, Card.Rarity.BASIC, "", ""), false);
        for (Relic relic : content.relics()) {
            add(relic, Item.Kind.RELIC, false, balance.relicOffers() > 0, List.of());
        }
        firstCharm = sources.size();
        for (Charm charm : Charm.ALL) {
            add(charm, Item.Kind.CHARM, false, balance.shopOffers() > 0, List.of());
        }
        all = table.list();
    }

    private void addCard(Card card, boolean offered) {
        add(
                card,
                Item.Kind.CARD,
                card.rarity() == Card.Rarity.COMMON,
                offered,
                card.tag().isEmpty() ? List.of() : List.of(card.tag()));
    }

    private void add(Source source, Item.Kind kind, boolean common, boolean offered, List<String> tags) {
        sources.add(source);
        table.add(source.id(), source.title(), kind, common, offered, tags);
    }

    int numberOf(Source source) {
        boolean potion = source instanceof Card card && card.rarity() == Card.Rarity.POTION;
        return table.numberOf((potion ? Charm.POTION : source).id());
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
    private Kit give(Kit kit, int item) {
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
