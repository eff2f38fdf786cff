package cardclash.web.forge.between;

import static cardclash.web.dom.Dom.art;
import static cardclash.web.dom.Dom.el;
import static cardclash.web.dom.Dom.srOnly;

import cardclash.forge.content.Balance;
import cardclash.forge.content.Card;
import cardclash.forge.content.EventVerb;
import cardclash.forge.content.Relic;
import cardclash.forge.run.Actions;
import cardclash.forge.run.ForgeRun;
import cardclash.forge.run.Shop;
import cardclash.web.dom.Dom;
import cardclash.web.forge.cards.Entries;
import cardclash.web.widgets.StagePanel;
import java.util.List;
import org.teavm.jso.dom.html.HTMLElement;

/** What the shop has for sale. */
final class ShopShelves {
    private final Choices choices;
    private final ForgeRun run;
    private final Shop shop;
    private final Entries entries;

    ShopShelves(Choices choices) {
        this.choices = choices;
        run = choices.table.game();
        shop = run.shop();
        entries = Entries.in(choices.table.game());
    }

    StagePanel fill(FloorPanel panel) {
        String healed = run.healed > 0 ? "You healed " + run.healed + " HP. " : "";
        HTMLElement shelves = el("div", "shelves shop", cards(), relics(), services());
        return panel.begin(run, "🛒", "Shop", healed + "One relic a visit.")
                .add(shelves)
                .addDefinitions();
    }

    private HTMLElement cards() {
        HTMLElement shelf = el("div", "entries wares");
        for (int i = 0; i < shop.cards.size(); i++) {
            Card card = shop.cards.get(i);
            shelf.appendChild(priced(
                    entries.card(choices.prize("buy-card", Actions.buyCard(i), card.art()), card, 1),
                    card.price(),
                    shop.isSold(i) ? "Sold" : ""));
        }
        return shelf;
    }

    private HTMLElement relics() {
        HTMLElement shelf = el("div", "entries relics");
        for (int i = 0; i < shop.relics.size(); i++) {
            Relic relic = shop.relics.get(i);
            HTMLElement option = entries.relic(choices.prize("buy-relic", Actions.buyRelic(i), relic.art()), relic, 1);
            int owned = run.player.copies(relic.id());
            if (owned > 0) {
                Entries.withNote(option, "gain", "You own " + owned);
            }
            shelf.appendChild(priced(
                    option, relic.price(), shop.relicBought < 0 ? "" : shop.relicBought == i ? "Sold" : "Closed"));
        }
        return shelf;
    }

    private HTMLElement services() {
        List<Card> deck = run.player.deck;
        List<Card> upgradable = run.player.upgradable();
        HTMLElement upgrade = choices.picker(
                "upgrade", "Upgrade for " + run.upgradePrice(), upgradable, EventVerb.UPGRADE_CHOSEN, Actions::upgrade);
        HTMLElement remove = choices.picker(
                "remove", "Remove for " + run.removalPrice(), deck, EventVerb.REMOVE_CHOSEN, Actions::remove);
        String restock = shop.relicBought < 0 ? "New stock. " : "New cards. ";
        return el(
                "div",
                "entries services",
                priced(
                        Entries.plain(
                                upgrade, "⏫", "Upgrade", upgradable.isEmpty() ? "None is left." : "A better card."),
                        run.upgradePrice(),
                        ""),
                priced(
                        Entries.plain(remove, "✂️", "Remove", "1 of " + deck.size() + " cards."),
                        run.removalPrice(),
                        ""),
                priced(
                        Entries.plain(
                                choices.option("refresh", Actions.REFRESH),
                                "🔄",
                                "Refresh",
                                restock + shop.refreshesLeft + " left."),
                        run.number(Balance.REFRESH_PRICE),
                        shop.refreshesLeft == 0 ? "Used" : ""));
    }

    /** A {@code stamp} takes the price's place once the offer is gone. */
    private HTMLElement priced(HTMLElement option, int price, String stamp) {
        return Dom.append(
                option,
                stamp.isEmpty()
                        ? el(
                                "b",
                                price > run.player.credits ? "entry-price too-dear" : "entry-price",
                                art("🪙"),
                                el("span", "", " " + price),
                                srOnly(" credits"))
                        : el("b", "entry-price gone", stamp));
    }
}
