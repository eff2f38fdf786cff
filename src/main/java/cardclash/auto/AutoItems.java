package cardclash.auto;

import cardclash.auto.content.Balance;
import cardclash.auto.content.Card;
import cardclash.auto.content.Charm;
import cardclash.auto.content.Content;
import cardclash.auto.content.Hero;
import cardclash.auto.content.Relic;
import cardclash.auto.content.Source;
import cardclash.auto.run.Fitting;
import cardclash.auto.run.Kit;
import cardclash.core.data.IntList;
import cardclash.core.playbook.Item;
import cardclash.core.playbook.ItemTable;
import cardclash.core.playbook.Rating;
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
    private final Content content;
    private final List<Source> sources = new ArrayList<>();
    private final ItemTable table;

    /** By id, which a card and a relic may share. */
    private final Map<String, Integer> cards = new LinkedHashMap<>();

    private final Map<String, Integer> relics = new LinkedHashMap<>();
    private final int firstCharm;

    AutoItems(Auto mode) {
        Content content = mode.content();
        table = new ItemTable(mode.ruleset().packs().learned(BuiltInPacks.Learned.RANKINGS));
        this.content = content;
        Balance balance = content.balance();
        for (Card card : content.cards()) {
            if (card.rarity() != Card.Rarity.ENEMY || startsWithAHero(card)) {
                cards.put(card.id(), sources.size());
                addCard(card, balance.weight(card) > 0);
            }
        }
        addCard(Card.blank(ItemTable.BLANK), false);
        for (Relic relic : content.relics()) {
            relics.put(relic.id(), sources.size());
            add(relic, Item.Kind.RELIC, false, balance.relicOffers() > 0, List.of(), relic.rating());
        }
        firstCharm = sources.size();
        for (Charm charm : content.charms()) {
            add(charm, Item.Kind.CHARM, false, balance.shopOffers() > 0, List.of(), charm.rating());
        }
        all = table.list();
    }

    private boolean startsWithAHero(Card card) {
        for (Hero hero : content.heroes()) {
            if (hero.deck().contains(card)) {
                return true;
            }
        }
        return false;
    }

    private void addCard(Card card, boolean offered) {
        add(card, Item.Kind.CARD, card.rarity() == Card.Rarity.COMMON, offered, card.tags(), card.rating());
    }

    private void add(Source source, Item.Kind kind, boolean common, boolean offered, List<String> tags, Rating rating) {
        sources.add(source);
        table.add(
                source.id(),
                source.title(),
                kind,
                common,
                offered,
                tags,
                rating,
                0,
                source instanceof Card card
                        ? List.of(card.colour().id(), card.rarity().id())
                        : List.of());
    }

    int numberOf(Source source) {
        if (source instanceof Card card && card.rarity() != Card.Rarity.POTION) {
            return card.rating().role() == Item.Role.BLANK
                    ? cards.size()
                    : Objects.requireNonNull(cards.get(card.id()));
        }
        if (source instanceof Relic) {
            return Objects.requireNonNull(relics.get(source.id()));
        }
        Charm charm = source instanceof Charm own ? own : content.charm(Charm.Type.POTION_SHOP);
        return firstCharm + Objects.requireNonNull(charm).number();
    }

    void list(Kit kit, IntList out) {
        out.clear();
        IntList held = new IntList();
        for (int place = 0; place < kit.deck().size(); place++) {
            out.add(numberOf(kit.deck().get(place).card()));
            kit.listHeld(place, content, held);
            for (int i = 0; i < held.size(); i++) {
                out.add(firstCharm + held.get(i));
            }
        }
        for (Relic relic : kit.relics()) {
            out.add(numberOf(relic));
        }
        for (Source loose : kit.tray()) {
            out.add(numberOf(loose));
        }
    }

    /** In the order of {@link #list}, as far as the last card. */
    void levels(Kit kit, IntList out) {
        out.clear();
        IntList held = new IntList();
        for (int place = 0; place < kit.deck().size(); place++) {
            out.add(kit.deck().get(place).upgrades());
            kit.listHeld(place, content, held);
            for (int i = 0; i < held.size(); i++) {
                out.add(0);
            }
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
        if (Charm.Type.POTION_SHOP.describes(source)) {
            return content.potions().isEmpty()
                    ? kit
                    : kit.withItem(content.potions().get(0));
        }
        return kit.withItem(source);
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

    private Kit fit(Kit kit, int loose) {
        Fitting fitting = new Fitting(
                kit, content.balance().fussyCharms() ? content.heroes().get(0) : null);
        Source charm = kit.tray().get(loose);
        for (int place = 0; place < kit.deck().size(); place++) {
            if (!Charm.Type.CHAIN.describes(charm)) {
                if (fitting.refusal(charm, place) == null) {
                    return kit.attach(loose, place);
                }
            } else if (place > 0 && fitting.chainRefusal(place - 1, place) == null) {
                return kit.chain(loose, place - 1, place);
            }
        }
        return kit;
    }
}
