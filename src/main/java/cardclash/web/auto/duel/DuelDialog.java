package cardclash.web.auto.duel;

import static cardclash.web.dom.Dom.art;
import static cardclash.web.dom.Dom.attr;
import static cardclash.web.dom.Dom.button;
import static cardclash.web.dom.Dom.clear;
import static cardclash.web.dom.Dom.el;
import static cardclash.web.dom.Dom.testId;

import cardclash.auto.DeckDuel;
import cardclash.auto.battle.Lineup;
import cardclash.auto.run.AutoRun;
import cardclash.core.data.DataException;
import cardclash.core.data.Text;
import cardclash.core.pack.PackStack;
import cardclash.store.Report;
import cardclash.store.TextSlot;
import cardclash.web.auto.battle.DuelBattle;
import cardclash.web.dom.Dialog;
import cardclash.web.dom.Dom;
import cardclash.web.dom.Frames;
import cardclash.web.dom.Keys;
import cardclash.web.shell.Table;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.events.KeyboardEvent;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.dom.html.HTMLInputElement;

/** Sets the deck of the run on screen against another. It opens on the likeliest, and lists the rest. */
public final class DuelDialog {

    private final Table<AutoRun> table;
    private final Challengers challengers;
    private final HTMLElement result = attr(el("div", "duel-outcome"), "role", "status");
    private final HTMLElement ways = el("div", "stack");
    private @Nullable DeckDuel playing;

    private DuelDialog(Table<AutoRun> table) {
        this.table = table;
        challengers = new Challengers(table);
    }

    public static void open(Table<AutoRun> table) {
        new DuelDialog(table).open();
    }

    private void open() {
        List<Challengers.Deck> decks = challengers.all();
        Dialog dialog = Dialog.viewer("duel", "Duel").add(result, ways);
        if (table.isWatching()) {
            dialog.add(testId(
                    button(decks.isEmpty() ? "button primary" : "button", "Draft your own on this seed", this::draft),
                    "duel-draft"));
        }
        dialog.add(el("h3", "side-title", decks.isEmpty() ? "A friend's deck" : "Choose a deck"));
        for (Challengers.Deck deck : decks) {
            dialog.add(Dom.append(
                    testId(button("button quiet duel-deck", "", () -> set(deck)), "duel-deck"),
                    el("b", "", deck.name() + " "),
                    el("small", "", deck.about())));
        }
        dialog.add(linkField()).onClose(() -> playing = null).open();
        set(decks.isEmpty() ? challengers.onScreen() : decks.get(0));
    }

    private HTMLElement linkField() {
        HTMLInputElement link = (HTMLInputElement) testId(el("input", "field"), "duel-link");
        attr(
                attr(attr(link, "aria-label", "A replay's link"), "placeholder", "Paste a replay's link"),
                "autocomplete",
                "off");
        Runnable go = () -> set(challengers.linked("The link's deck", link.getValue()));
        link.addEventListener("keydown", (KeyboardEvent event) -> {
            if (Keys.submits(event)) {
                go.run();
            }
        });
        return el("div", "name-row", link, testId(button("button accent", "Duel it", go), "duel-go"));
    }

    private void draft() {
        table.vault().write(TextSlot.RIVAL, challengers.onScreen().code().get());
        table.playWatchedSeed();
        table.say("Choose a hero. When this run ends, Duel sets your deck against your rival's.");
    }

    /** The player's own deck comes first, whichever of the two is on screen. */
    private void set(Challengers.Deck other) {
        Challengers.Deck own = table.isWatching() ? other : challengers.onScreen();
        Challengers.Deck rival = table.isWatching() ? challengers.onScreen() : other;
        try {
            AutoRun first = own.run().get();
            AutoRun second = rival.run().get();
            PackStack one = first.mode().ruleset().packs();
            PackStack two = second.mode().ruleset().packs();
            PackStack common = one.commonWith(two);
            DeckDuel duel = new DeckDuel(challengers.rules(common), first, second);
            playing = duel;
            clear(ways);
            clear(result).appendChild(el("p", "empty", "The decks are fighting…"));
            Dom.reveal(result);
            String terms = (first.equals(second) ? " There is no other deck yet, so this one meets itself." : "")
                    + (one.edition() == two.edition()
                            ? ""
                            : " The decks are of two editions, and meet under the later.")
                    + (one.challenge().code() + two.challenge().code() == 0 ? "" : " Tiers and twists are left out.");
            Frames.inSlices(() -> playOne(duel, () -> show(duel, own, rival, terms)));
        } catch (DataException refused) {
            refuse(String.valueOf(refused.getMessage()));
        }
    }

    private void refuse(String reason) {
        playing = null;
        clear(ways);
        clear(result).appendChild(testId(el("p", "duel-refusal", reason), "duel-refusal"));
        Dom.reveal(result);
    }

    private boolean playOne(DeckDuel duel, Runnable done) {
        if (!duel.equals(playing)) {
            return false;
        }
        duel.playOne();
        if (duel.isFinished()) {
            done.run();
        }
        return !duel.isFinished();
    }

    private void show(DeckDuel duel, Challengers.Deck own, Challengers.Deck rival, String terms) {
        String share = Report.winRate(duel.wins(), DeckDuel.BATTLES);
        String words = duel.first().leader().title() + " wins " + share + " of " + DeckDuel.BATTLES
                + " battles against " + duel.second().leader().title() + ".";
        HTMLElement bar = el("div", "duel-bar");
        bar.getStyle().setProperty("--share", 100 * duel.wins() / DeckDuel.BATTLES + "%");
        clear(result)
                .appendChild(testId(
                        el("div", "stack", el("b", "final-score", share + " "), bar, el("p", "lead", words + " ")),
                        "duel-result"));
        Dom.append(
                result,
                el("div", "duel-sides", side(own.name(), duel.first()), side(rival.name(), duel.second())),
                el(
                        "p",
                        "fine-print",
                        "Both fight as in fight 10, with " + duel.hpTimes()
                                + " times their HP. Cards that read HP scale it back. The decks take turns to go first, unless a hero's rule decides that."
                                + terms));
        HTMLElement row = el(
                "div",
                "button-row",
                testId(
                        button("button accent", "Watch a battle", () -> DuelBattle.open(table, duel.typical())),
                        "duel-watch"));
        row.appendChild(testId(button("button", "Share", () -> share(words, own)), "duel-share"));
        ways.appendChild(row);
        Dom.reveal(result);
    }

    private void share(String words, Challengers.Deck own) {
        HTMLElement old = ways.querySelector(".share-box");
        if (old != null) {
            Dom.remove(old);
        }
        HTMLElement box = table.share(
                "Card Clash duel\n" + words + "\nOpen the link, go to its end and press Duel to try your deck.",
                own.code().get());
        ways.appendChild(box);
        Dom.reveal(box);
    }

    private static HTMLElement side(String name, Lineup lineup) {
        return el(
                "p",
                "",
                art(lineup.leader().art()),
                el("b", "", name + " "),
                el(
                        "small",
                        "",
                        lineup.maxHp() + " HP · " + Text.count(lineup.deck().size(), "card") + " "));
    }
}
