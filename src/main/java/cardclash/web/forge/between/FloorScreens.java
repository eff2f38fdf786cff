package cardclash.web.forge.between;

import static cardclash.web.dom.Dom.clear;
import static cardclash.web.dom.Dom.el;
import static cardclash.web.dom.Dom.testId;

import cardclash.forge.battle.Income;
import cardclash.forge.content.Balance;
import cardclash.forge.content.Card;
import cardclash.forge.content.FloorEvent;
import cardclash.forge.content.Limits;
import cardclash.forge.content.Relic;
import cardclash.forge.run.Actions;
import cardclash.forge.run.ForgeRun;
import cardclash.forge.run.Phase;
import cardclash.web.forge.cards.CardLists;
import cardclash.web.forge.cards.Entries;
import cardclash.web.shell.Table;
import org.teavm.jso.dom.html.HTMLElement;

/** Every phase outside a fight. */
public final class FloorScreens {
    private final HTMLElement root = el("div", "floor-screens");
    private final Table<ForgeRun> table;
    private final FloorPanel panel;
    private final Choices choices;
    private boolean sameScreen;

    public FloorScreens(Table<ForgeRun> table) {
        this.table = table;
        panel = new FloorPanel(table);
        choices = new Choices(table, panel.deckButton);
    }

    public HTMLElement element() {
        return root;
    }

    public void show(ForgeRun run) {
        if (run.phase.isFight() || run.over()) {
            clear(root);
        } else if (sameScreen) {
            panel.keepingScroll(() -> draw(run));
        } else {
            draw(run);
            clear(root).appendChild(panel.element());
            panel.arrive();
        }
        sameScreen = false;
    }

    /** Called before a move outside a fight is applied; the result runs once its outcome is drawn. */
    public Runnable feedback(ForgeRun before, int action) {
        sameScreen = before.phase == Phase.SHOP;
        return new FloorNews(table, panel, before.copy(), action)::tell;
    }

    private void draw(ForgeRun run) {
        Entries entries = Entries.in(table.game());
        switch (run.phase) {
            case STARTER_RELIC -> starterRelic(run, entries);
            case CARD_REWARD -> cardReward(run, entries);
            case EVENT -> event(run, run.event());
            case EVENT_OUTCOME ->
                panel.begin(
                                run,
                                run.event().art(),
                                run.event().name(),
                                run.event().scene())
                        .add(testId(el("p", "floor-outcome", run.outcome()), "outcome"))
                        .buttons(proceed("Continue"));
            case REST_OR_SHOP -> restOrShop(run);
            case SUMMARY -> summary(run, entries);
            case SHOP -> new ShopShelves(choices).fill(panel).buttons(proceed("Next Floor"));
            default -> victory(run, entries);
        }
    }

    private void starterRelic(ForgeRun run, Entries entries) {
        HTMLElement offers = el("div", "offers");
        for (int i = 0; i < run.relicOffer.size(); i++) {
            Relic relic = run.relicOffer.get(i);
            offers.appendChild(entries.relic(choices.prize("pick", Actions.pick(i), relic.art()), relic, 1));
        }
        panel.begin(run, "📡", "Choose a Relic", "It stays with you for the whole climb.")
                .add(offers);
    }

    private void cardReward(ForgeRun run, Entries entries) {
        HTMLElement offers = el("div", "offers");
        for (int i = 0; i < run.cardOffer.size(); i++) {
            Card card = run.cardOffer.get(i);
            offers.appendChild(entries.card(choices.prize("pick", Actions.pick(i), card.art()), card, 1));
        }
        panel.begin(
                        run,
                        "✨",
                        "Floor " + run.stage() + " Cleared",
                        "Add one of these " + run.cardOffer.size() + " cards to your deck.")
                .add(offers)
                .buttons(choices.button(
                        "accent", "Skip: +" + run.number(Balance.SKIP_CREDITS) + " credits", "skip", Actions.SKIP));
    }

    private void event(ForgeRun run, FloorEvent event) {
        HTMLElement offers = el("div", "offers paths");
        for (int i = 0; i < event.choices().size(); i++) {
            int index = i;
            FloorEvent.Choice choice = event.choices().get(i);
            HTMLElement option = choice.needsCard()
                    ? choices.picker(
                            "pick", "Remove a Card", run.player.deck, false, place -> Actions.pick(index, place))
                    : choices.option("pick", Actions.pick(i));
            String refusal = run.refusal(Actions.pick(i));
            offers.appendChild(Entries.plain(option, refusal == null ? "▶️" : "🔒", choice.label(), choice.text()));
            if (refusal != null) {
                Entries.withNote(option, "loss", refusal);
            }
        }
        panel.begin(run, event.art(), event.name(), event.scene()).add(offers);
    }

    private void restOrShop(ForgeRun run) {
        HTMLElement rest = Entries.plain(
                choices.option("pick", Actions.REST), "🏕️", "Rest", "Heal more, and pass this floor's shop by.");
        HTMLElement shop = Entries.plain(
                choices.option("pick", Actions.GO_SHOPPING),
                "🛒",
                "Shop",
                "Heal less, and spend your " + run.player.credits + " credits.");
        panel.begin(run, "🧭", "Rest or Shop", "There is time for only one.")
                .add(el(
                        "div",
                        "offers",
                        withHealing(rest, run, run.after(Actions.REST)),
                        withHealing(shop, run, run.after(Actions.GO_SHOPPING).after(Actions.PROCEED))));
    }

    private static HTMLElement withHealing(HTMLElement option, ForgeRun now, ForgeRun then) {
        int hp = then.player.hp;
        return Entries.withNote(
                option,
                "gain",
                hp == now.player.hp ? "Your HP is already full" : "HP " + now.player.hp + " becomes " + hp);
    }

    private void summary(ForgeRun run, Entries entries) {
        HTMLElement ledger = testId(el("ul", "rows ledger"), "ledger");
        int total = 0;
        for (Income source : Income.ALL) {
            int credits = run.player.income(source);
            total += credits;
            if (credits != 0) {
                ledger.appendChild(ledgerLine(source.title(), credits));
            }
        }
        ledger.appendChild(ledgerLine("Credits this floor", total));
        panel.begin(
                        run,
                        "🪙",
                        "Floor " + run.stage() + " Spoils",
                        run.rested ? "You rested and healed " + run.healed + " HP." : "The shop is just ahead.")
                .add(ledger);
        addDrop(run, entries);
        panel.buttons(proceed(run.describe(Actions.PROCEED)));
    }

    private static HTMLElement ledgerLine(String label, int credits) {
        return el("li", "row", el("span", "grow", label + " "), el("b", "", (credits > 0 ? "+" : "") + credits + " "));
    }

    private void victory(ForgeRun run, Entries entries) {
        panel.begin(
                run,
                "🏆",
                "Victory",
                "All " + Limits.LAST_FLOOR + " floors are yours, with " + run.score()
                        + " points. The win stands even if you climb on and fall.");
        addDrop(run, entries);
        panel.buttons(
                testId(
                        choices.button("accent", "Keep climbing", "keep-climbing", Actions.KEEP_CLIMBING),
                        "keep-climbing"),
                proceed("Finish"));
    }

    private void addDrop(ForgeRun run, Entries entries) {
        Relic drop = run.drop;
        if (drop != null) {
            panel.add(el(
                    "div",
                    "ledger shelves",
                    CardLists.heading("👑", "Boss relic", "now yours"),
                    entries.relic(el("div", ""), drop, 1)));
        }
    }

    private HTMLElement proceed(String label) {
        return testId(choices.button("primary", label, "proceed", Actions.PROCEED), "proceed");
    }
}
