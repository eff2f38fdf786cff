package cardclash.web.forge.between;

import static cardclash.web.dom.Dom.art;
import static cardclash.web.dom.Dom.clear;
import static cardclash.web.dom.Dom.el;
import static cardclash.web.dom.Dom.testId;

import cardclash.forge.battle.Income;
import cardclash.forge.content.Balance;
import cardclash.forge.content.Card;
import cardclash.forge.content.EventVerb;
import cardclash.forge.content.FloorEvent;
import cardclash.forge.content.Limits;
import cardclash.forge.content.Relic;
import cardclash.forge.run.Actions;
import cardclash.forge.run.ForgeRun;
import cardclash.forge.run.Phase;
import cardclash.web.forge.cards.Entries;
import cardclash.web.playback.Effects;
import cardclash.web.shell.Table;
import java.util.List;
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

    public boolean key(String key) {
        return panel.key(key);
    }

    private void draw(ForgeRun run) {
        Entries entries = Entries.in(table.game());
        switch (run.phase) {
            case HERO -> new RigChoice(choices).fill(panel);
            case ROUTE -> new DoorChoice(choices).fill(panel);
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
                        .addButton(proceed("Continue"));
            case REST_OR_SHOP -> restOrShop(run);
            case SUMMARY -> summary(run, entries);
            case SHOP -> new ShopShelves(choices).fill(panel).addButton(proceed("Next Floor"));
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
                .add(offers)
                .addDefinitions();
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
                "Add one of these " + run.cardOffer.size() + " cards to your deck.");
        addSpoils(run, entries);
        panel.add(offers)
                .addDefinitions()
                .addButton(choices.button(
                        "accent", "Skip: +" + run.number(Balance.SKIP_CREDITS) + " credits", "skip", Actions.SKIP));
    }

    private void event(ForgeRun run, FloorEvent event) {
        HTMLElement offers = el("div", "offers paths");
        for (int i = 0; i < event.choices().size(); i++) {
            int index = i;
            FloorEvent.Choice choice = event.choices().get(i);
            EventVerb verb = choice.cardVerb();
            List<Card> cards = verb == EventVerb.UPGRADE_CHOSEN ? run.player.upgradable() : run.player.deck;
            HTMLElement option = verb == null
                    ? choices.option("pick", Actions.pick(i))
                    : choices.picker("pick", choice.label(), cards, verb, place -> Actions.pick(index, place));
            String refusal = run.refusal(
                    Actions.pick(i, verb == null || cards.isEmpty() ? 0 : run.player.deck.indexOf(cards.get(0))));
            offers.appendChild(Entries.plain(option, refusal == null ? "▶️" : "🔒", choice.label(), choice.text()));
            if (refusal != null) {
                Entries.withNote(option, "loss", refusal);
            } else if (run.gainsNothing(choice)) {
                Entries.withNote(option, "loss", "You would gain nothing from this now.");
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
        ForgeRun rested = run.after(Actions.REST);
        ForgeRun shopping = run.after(Actions.GO_SHOPPING).after(Actions.PROCEED);
        panel.begin(
                        run,
                        "🧭",
                        "Rest or Shop",
                        rested.player.hp > shopping.player.hp
                                ? "There is time for only one."
                                : "A rest would heal no more than the shop does.")
                .add(el("div", "offers", withHealing(rest, run, rested), withHealing(shop, run, shopping)));
    }

    private static HTMLElement withHealing(HTMLElement option, ForgeRun now, ForgeRun then) {
        int hp = then.player.hp;
        return Entries.withNote(
                option,
                "gain",
                hp == now.player.hp ? "Your HP is already full" : "HP " + now.player.hp + " becomes " + hp);
    }

    /** Only a replay stops here. */
    private void summary(ForgeRun run, Entries entries) {
        panel.begin(
                run,
                "🪙",
                "Floor " + run.stage() + " Spoils",
                run.rested ? "A rest heals " + run.healed + " HP." : "The shop is just ahead.");
        addSpoils(run, entries);
    }

    private void victory(ForgeRun run, Entries entries) {
        panel.begin(
                run,
                "🏆",
                "Victory",
                "All " + Limits.LAST_FLOOR + " floors are cleared, with " + run.score()
                        + " points. The win stands even if you climb on and fall.");
        addSpoils(run, entries);
        panel.addButton(testId(
                        choices.button("accent", "Keep climbing", "keep-climbing", Actions.KEEP_CLIMBING),
                        "keep-climbing"))
                .addButton(proceed("Finish"));
    }

    /** This floor's credits by their source, and its relic. */
    private void addSpoils(ForgeRun run, Entries entries) {
        HTMLElement ledger = testId(el("p", "spoils", art("🪙")), "ledger");
        for (Income source : Income.ALL) {
            int credits = run.player.income(source);
            if (credits != 0) {
                ledger.appendChild(el(
                        "span", "", el("span", "", source.title() + " "), el("b", "", Effects.signed(credits) + " ")));
            }
        }
        panel.add(ledger);
        Relic drop = run.drop;
        if (drop != null) {
            panel.add(
                    Entries.withNote(entries.relic(el("div", "ledger"), drop, 1), "gain", "This relic is now yours."));
        }
    }

    private HTMLElement proceed(String label) {
        return testId(choices.button("primary", label, "proceed", Actions.PROCEED), "proceed");
    }
}
