package cardclash.web.panels;

import static cardclash.web.dom.Dom.button;
import static cardclash.web.dom.Dom.el;
import static cardclash.web.dom.Dom.testId;

import cardclash.core.data.Text;
import cardclash.core.game.Listing;
import cardclash.core.game.Mode;
import cardclash.core.game.Seeds;
import cardclash.core.pack.Pack;
import cardclash.core.pack.PackStack;
import cardclash.store.Daily;
import cardclash.store.History;
import cardclash.store.ModeName;
import cardclash.store.Report;
import cardclash.store.RunFormat;
import cardclash.store.Standing;
import cardclash.store.Totals;
import cardclash.store.Vault;
import cardclash.web.dom.Clock;
import cardclash.web.dom.Dom;
import java.util.function.Consumer;
import org.teavm.jso.dom.html.HTMLElement;

/** Today's run, with the best score and the streak on this device. */
public final class DailyPanel {
    private DailyPanel() {}

    /** {@code start} is given a seed, and {@code takeUp} the name of a run in the history. */
    public static HTMLElement build(RunFormat<?> format, Vault vault, Consumer<String> start, Consumer<String> takeUp) {
        ModeName mode = format.mode();
        String today = Clock.CALENDAR.today();
        Totals totals = Totals.of(mode, vault);
        Integer best = totals.dailyBests().get(today);
        HTMLElement ways = el("div", "stack");
        boolean begun = best != null;
        for (History.Entry entry : Daily.underWay(new History(vault), mode, today)) {
            Standing run = entry.run().standing();
            boolean todays = run.daily().equals(today);
            if (todays || !totals.dailyBests().containsKey(run.daily())) {
                HTMLElement resume = button(
                        "button accent large",
                        todays ? "Resume Today's Run" : "Finish " + run.daily(),
                        () -> takeUp.accept(entry.name()));
                resume.appendChild(
                        el("small", "", " " + (todays ? Report.progress(run) : "It still counts for your streak")));
                ways.appendChild(testId(resume, todays ? "daily-resume" : "daily-finish"));
            }
            begun |= todays;
        }
        HTMLElement play = button(
                "button primary large",
                begun ? "Try Again" : "Play Today's Run",
                // The panel may have been open since before midnight.
                () -> start.accept(Daily.seed(Clock.CALENDAR.today())));
        return el(
                "div",
                "stack",
                el(
                        "p",
                        "lead",
                        "Everyone gets the same " + mode.name() + " run on " + today
                                + ". The next comes at your midnight."),
                twist(format, Daily.seed(today)),
                el(
                        "dl",
                        "day-figures",
                        figure("Best today", best == null ? "–" : String.valueOf(best), "daily-best"),
                        figure("Streak", Text.count(Daily.streak(totals, today), "day"), "daily-streak"),
                        figure("Longest", Text.count(Daily.longestStreak(totals), "day"), "daily-longest")),
                Dom.append(ways, testId(play, "daily-start")),
                el(
                        "p",
                        "fine-print",
                        "Win or lose, finishing it today or tomorrow keeps your streak. Scores stay on this device."));
    }

    /** The day's twist and hero, in a mode that has them. */
    private static HTMLElement twist(RunFormat<?> format, String seed) {
        PackStack stack = format.ladder().forSeed(seed, format.today());
        if (stack.challenge().twist() == 0) {
            return Dom.attr(el("p", ""), "hidden", "");
        }
        Pack twist = format.ladder().twist(stack.challenge().twist());
        Mode<?> rules = format.rules(stack);
        Listing hero = Listing.find(
                rules.catalogue(), "hero " + rules.start(Seeds.of(seed)).heroId());
        return testId(
                el(
                        "p",
                        "daily-twist",
                        el("b", "", twist.name() + (hero == null ? " " : ", with " + hero.name() + " ")),
                        el("span", "", twist.about())),
                "daily-twist");
    }

    private static HTMLElement figure(String name, String value, String id) {
        return el("div", "", el("dt", "fine-print", name), testId(el("dd", "", value), id));
    }
}
