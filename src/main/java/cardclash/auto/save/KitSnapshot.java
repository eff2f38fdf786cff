package cardclash.auto.save;

import cardclash.auto.battle.OwnedCard;
import cardclash.auto.content.Charm;
import cardclash.auto.content.Content;
import cardclash.auto.content.Limits;
import cardclash.auto.content.Relic;
import cardclash.auto.content.Source;
import cardclash.auto.run.Fitting;
import cardclash.auto.run.Kit;
import cardclash.core.data.IntList;
import cardclash.core.data.Json;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A kit as JSON. Items are read by fitting them anew, so a save can hold nothing that a battle could not run. An item may have become idle since it was fitted. */
final class KitSnapshot {
    /** More than a run can gather, and few enough for an action to name each. */
    private static final int MAX_ITEMS = 255;

    private KitSnapshot() {}

    static Json write(Kit kit) {
        return Json.object()
                .put("deck", Json.of(kit.deck(), KitSnapshot::writeCard))
                .put("order", Json.of(kit.order()))
                .put("relics", Json.ids(kit.relics()))
                .put("tray", Json.ids(kit.tray()));
    }

    private static Json writeCard(OwnedCard owned) {
        Json out = Json.object().put("id", owned.card().id());
        if (owned.upgrades() > 0) {
            out.put("upgrades", owned.upgrades());
        }
        if (owned.growth() > 0) {
            out.put("growth", owned.growth());
        }
        if (owned.extraTimes() > 0) {
            out.put("extraTimes", owned.extraTimes());
        }
        List<Source> items = owned.items();
        if (!items.isEmpty()) {
            out.put("items", Json.ids(items));
        }
        return owned.link() < 0 ? out : out.put("link", owned.link());
    }

    static Kit read(Content content, Json in) {
        List<Source> items = new ArrayList<>(content.charms());
        // Only their shop lets a potion be taken off again.
        if (items.remove(content.charm(Charm.Type.POTION_SHOP))) {
            items.addAll(content.potions());
        }
        List<Json> cards = in.get("deck").asList(1, MAX_ITEMS);
        IntList order = new IntList();
        for (Json place : in.get("order").asList(cards.size(), cards.size())) {
            place.require(!order.contains(place.asInt(0, cards.size() - 1)), "is listed twice");
            order.add(place.asInt());
        }
        List<OwnedCard> deck = new ArrayList<>();
        for (Json card : cards) {
            deck.add(new OwnedCard(
                    card.get("id").asOneOf(content.cards(), "card"),
                    figure(card, "upgrades"),
                    figure(card, "growth"),
                    figure(card, "extraTimes"),
                    List.of(),
                    null,
                    -1,
                    order.indexOf(deck.size())));
        }
        Kit kit = new Kit(deck, List.of(), in.get("tray").asSomeOf(items, "item", 0, MAX_ITEMS));
        for (Relic relic : in.get("relics").asSomeOf(content.relics(), "relic", 0, MAX_ITEMS)) {
            in.get("relics").require(!kit.owns(relic), "has a relic twice");
            kit = kit.withRelic(relic);
        }
        for (int place = 0; place < cards.size(); place++) {
            kit = fit(kit, place, cards.get(place), items, content.charm(Charm.Type.CHAIN));
        }
        return kit;
    }

    private static Kit fit(Kit bare, int place, Json card, List<Source> items, @Nullable Charm chain) {
        Kit kit = bare;
        int loose = kit.tray().size();
        if (card.has("items")) {
            for (Source item : card.get("items").asSomeOf(items, "item", 0, MAX_ITEMS)) {
                card.require(
                        !item.equals(chain) && new Fitting(kit, null).refusal(item, place) == null,
                        "cannot hold " + item.title());
                kit = kit.withItem(item).attach(loose, place);
            }
        }
        if (card.has("link")) {
            int to = card.get("link").asInt(0, kit.deck().size() - 1);
            card.require(new Fitting(kit, null).chainRefusal(place, to) == null, "has a chain that loops or forks");
            if (chain == null) {
                throw card.problem("has a chain, and this game has none");
            }
            kit = kit.withItem(chain).chain(loose, place, to);
        }
        return kit;
    }

    private static int figure(Json card, String name) {
        return card.has(name) ? card.get(name).asInt(0, Limits.FIGURE) : 0;
    }
}
