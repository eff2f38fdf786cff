package cardclash.web.forge.menus;

import static cardclash.web.dom.Dom.attr;
import static cardclash.web.dom.Dom.button;
import static cardclash.web.dom.Dom.clear;
import static cardclash.web.dom.Dom.el;
import static cardclash.web.dom.Dom.testId;

import cardclash.core.data.Text;
import cardclash.forge.Forge;
import cardclash.forge.battle.OwnedRelic;
import cardclash.forge.battle.Player;
import cardclash.forge.content.Archetype;
import cardclash.forge.content.Card;
import cardclash.forge.content.Content;
import cardclash.forge.content.Notice;
import cardclash.forge.content.Rarity;
import cardclash.forge.content.Relic;
import cardclash.forge.content.Wave;
import cardclash.forge.run.ForgeRun;
import cardclash.store.Totals;
import cardclash.web.dom.Dialog;
import cardclash.web.dom.Dom;
import cardclash.web.dom.Later;
import cardclash.web.forge.cards.CardLists;
import cardclash.web.forge.cards.Entries;
import cardclash.web.shell.Table;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.dom.html.HTMLSelectElement;

/** Every card and relic behind filters, the player's records, and what the present run holds. */
public final class CollectionView {
    private static final int CARDS = 0;
    private static final int RELICS = 1;
    private static final int RUN = 2;

    private final @Nullable ForgeRun run;
    private final Content content;
    private final Entries entries;
    private final Map<String, Integer> records;
    private final Totals totals;
    private final List<HTMLElement> tabs = new ArrayList<>();
    private final HTMLElement filters = el("div", "filters");
    private final HTMLElement count = attr(el("p", "fine-print"), "role", "status");
    private final HTMLElement results = el("div", "shelves");
    private final HTMLSelectElement type = filter("Type");
    private final HTMLSelectElement rarity = filter("Rarity");
    private final HTMLSelectElement archetype = filter("Archetype");
    private int tab;

    public static void open(Table<ForgeRun> table) {
        Later.run(() -> Dialog.viewer("collection", "Collection")
                .add(new CollectionView(table).element(CARDS))
                .open());
    }

    /** Opens at what the present run holds. */
    public static void openHoldings(Table<ForgeRun> table) {
        Later.run(() -> Dialog.viewer("holdings", "Collection")
                .add(new CollectionView(table).element(RUN))
                .open());
    }

    public static void openRelics(Table<ForgeRun> table) {
        List<OwnedRelic> relics = table.game().player.relics;
        Dialog.viewer("catalogue", "Your Relics")
                .add(relics.isEmpty() ? el("p", "empty", "None yet.") : shelf(Entries.in(table.game()), relics))
                .open();
    }

    private static HTMLElement shelf(Entries entries, List<OwnedRelic> relics) {
        HTMLElement shelf = el("div", "entries");
        for (OwnedRelic owned : relics) {
            shelf.appendChild(entries.relic(el("div", ""), owned.relic(), owned.copies()));
        }
        return shelf;
    }

    private CollectionView(Table<ForgeRun> table) {
        content = ((Forge) table.rules()).content();
        run = table.hasRun() ? table.game() : null;
        entries = run == null ? new Entries(content::base) : Entries.in(run);
        records = table.profile().records();
        totals = table.totals();
        for (Wave wave : Wave.ALL) {
            type.appendChild(el("option", "", wave.title()));
        }
        for (Rarity each : Rarity.ALL) {
            rarity.appendChild(el("option", "", each.id()));
        }
        for (Archetype each : content.archetypes) {
            archetype.appendChild(el("option", "", each.name()));
        }
    }

    private HTMLElement element(int firstTab) {
        HTMLElement row = el("div", "catalogue-tabs");
        for (String name : run != null ? List.of("Cards", "Relics", "This Run") : List.of("Cards", "Relics")) {
            int index = tabs.size();
            tabs.add(button("button quiet", name, () -> show(index)));
            row.appendChild(tabs.get(index));
        }
        show(firstTab);

        HTMLElement bests = el(
                "p",
                "keepsakes",
                figure("Best score", Math.max(totals.best(), records.getOrDefault(Records.BEST_SCORE, 0))),
                figure("Best floor", records.getOrDefault(Records.BEST_FLOOR, 0)),
                figure("Wins", totals.wins()));
        return testId(el("div", "shelves", testId(bests, "records"), row, filters, count, results), "collection");
    }

    private static HTMLElement figure(String label, int value) {
        return el("span", "chip", el("span", "chip-label", label + " "), el("b", "", value + " "));
    }

    private HTMLSelectElement filter(String label) {
        HTMLElement select = el("select", "field", el("option", "", "All"));
        select.addEventListener("change", event -> show(tab));
        filters.appendChild(el("label", "", el("span", "eyebrow", label + " "), select));
        return (HTMLSelectElement) select;
    }

    private void show(int newTab) {
        tab = newTab;
        for (int i = 0; i < tabs.size(); i++) {
            tabs.get(i).setAttribute("aria-pressed", String.valueOf(i == tab));
        }
        filters.setHidden(tab == RUN);
        type.setDisabled(tab == RELICS);
        clear(results);
        count.setTextContent(
                tab == CARDS
                        ? showCards()
                        : tab == RELICS ? showRelics() : showRun(Objects.requireNonNull(run).player));
    }

    private String showCards() {
        List<Card> cards = new ArrayList<>();
        for (Card card : content.cards) {
            if (allows(type, card.wave().ordinal()) && passes(card.rarity(), card.notice())) {
                cards.add(card);
            }
        }
        results.appendChild(CardLists.byType(cards, card -> {
            HTMLElement entry = entries.card(el("div", ""), card, 1);
            return records.containsKey(Records.upgraded(card)) ? Entries.withUpgrade(entry, card) : entry;
        }));
        return tally(cards.size(), content.cards.size(), "cards") + " Upgrade a card once to see its upgrade here.";
    }

    private String showRelics() {
        HTMLElement shelf = el("div", "entries");
        for (Relic relic : content.relics) {
            if (passes(relic.rarity(), relic.notice())) {
                shelf.appendChild(entries.relic(el("div", ""), relic, 1));
            }
        }
        results.appendChild(shelf);
        return tally(shelf.getChildNodes().getLength(), content.relics.size(), "relics");
    }

    private String showRun(Player player) {
        HTMLElement shelf = shelf(entries, player.relics);
        String relics = Text.count(player.relics.size(), "relic");
        Dom.append(results, CardLists.of(entries, player.deck), CardLists.heading("💎", "Relics", relics), shelf);
        return Text.count(player.deck.size(), "card") + " and " + relics + ". Static " + player.staticCharge() + ".";
    }

    private String tally(int shown, int all, String what) {
        int chosen = archetype.getSelectedIndex();
        return (shown == 0 ? "No " + what + " match these filters." : shown + " of " + all + " " + what + ".")
                + (chosen > 0 ? " " + content.archetypes.get(chosen - 1).plan() : "");
    }

    private boolean passes(Rarity its, Notice notice) {
        int chosen = archetype.getSelectedIndex();
        return allows(rarity, its.ordinal())
                && (chosen <= 0
                        || notice.archetypes()
                                .contains(content.archetypes.get(chosen - 1).id()));
    }

    private static boolean allows(HTMLSelectElement filter, int ordinal) {
        return filter.getSelectedIndex() <= 0 || filter.getSelectedIndex() == ordinal + 1;
    }
}
