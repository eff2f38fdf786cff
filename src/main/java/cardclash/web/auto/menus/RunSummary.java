package cardclash.web.auto.menus;

import static cardclash.web.dom.Dom.attr;
import static cardclash.web.dom.Dom.el;
import static cardclash.web.dom.Dom.testId;
import static cardclash.web.dom.Dom.toggle;

import cardclash.auto.content.Source;
import cardclash.auto.run.Achievement;
import cardclash.auto.run.Actions;
import cardclash.auto.run.AutoRun;
import cardclash.web.auto.cards.Entries;
import cardclash.web.auto.duel.DuelDialog;
import cardclash.web.dom.Dom;
import cardclash.web.dom.Later;
import cardclash.web.shell.Ending;
import cardclash.web.shell.Table;
import java.util.List;
import org.teavm.jso.dom.html.HTMLElement;

/** What the game-over dialog says of a run. */
public final class RunSummary {
    private RunSummary() {}

    public static Ending of(Table<AutoRun> table) {
        AutoRun run = table.game();
        String hero = run.hero().title();
        String enemy = run.enemy(run.stage()).leader().title();
        boolean overtime = run.stage() > AutoRun.FIGHTS;
        String story = overtime
                ? hero + " won the run, and fought on to fight " + run.stage() + "."
                : run.hasTrueEnding()
                        ? "The " + enemy + " bows to " + hero + ", and yields its crown."
                        : run.won()
                                ? hero + " has beaten the " + enemy + "."
                                : run.livesLeft() == 0
                                        ? hero + " fell to " + enemy + " in fight " + run.stage() + "."
                                        : hero + " gave up at fight " + run.stage() + ".";
        HTMLElement kept = el("div", "keepsakes run-kept");
        shelve(kept, "New achievements", AchievementRecords.newInThisRun(table));
        shelve(kept, "Relics and builds", run.lineup().relics());
        kept.appendChild(el("b", "eyebrow", "Deck of " + run.kit().deck().size() + " "));
        Entries.deck(kept, run.kit().deck());

        attr(attr(attr(kept, "tabindex", "0"), "role", "group"), "aria-label", "Your achievements, deck and relics");

        HTMLElement summary = el(
                "div",
                "shelves",
                el("p", "lead", story + " "),
                kept,
                el(
                        "div",
                        "run-record",
                        el("p", "fine-print", "Won " + run.fightsWon() + ", lost " + run.losses() + " "),
                        testId(
                                Dom.button("button accent", "Duel", () -> Later.run(() -> DuelDialog.open(table))),
                                "duel")));
        return new Ending(
                run.hasTrueEnding() ? "True Ending" : run.won() ? "Victory" : "Run Over",
                run.hasTrueEnding() ? "👑" : run.hero().art(),
                run.won(),
                testId(summary, "run-summary"),
                run.refusal(Actions.FIGHT_ON) == null ? Actions.FIGHT_ON : Ending.FINAL);
    }

    private static void shelve(HTMLElement kept, String heading, List<? extends Source> things) {
        if (!things.isEmpty()) {
            kept.appendChild(el("b", "eyebrow", heading + " "));
        }
        for (Source thing : things) {
            HTMLElement chip = Entries.chip(thing, thing.title());
            toggle(chip, "earned", thing instanceof Achievement);
            kept.appendChild(chip);
        }
    }
}
