package cardclash.web.extras;

import static cardclash.web.dom.Dom.button;
import static cardclash.web.dom.Dom.el;
import static cardclash.web.dom.Dom.testId;

import cardclash.core.data.Text;
import cardclash.store.Daily;
import cardclash.store.History;
import cardclash.store.Report;
import cardclash.store.Standing;
import cardclash.store.Totals;
import cardclash.web.dom.Clock;
import cardclash.web.dom.Dom;
import cardclash.web.shell.Host;
import org.teavm.jso.dom.html.HTMLElement;

/** Today's run, with the best score and the streak on this device. */
final class DailyPanel {
    private DailyPanel() {}

    static HTMLElement build(Host host) {
        String today = Clock.CALENDAR.today();
        Totals totals = Borrowed.read(host, vault -> Totals.of(Links.mode(), vault));
        Integer best = totals.dailyBests().get(today);
        HTMLElement ways = el("div", "stack");
        boolean begun = best != null;
        for (History.Entry entry :
                Borrowed.read(host, vault -> Daily.underWay(new History(vault), Links.mode(), today))) {
            Standing run = entry.run().standing();
            boolean todays = run.daily().equals(today);
            if (todays || !totals.dailyBests().containsKey(run.daily())) {
                HTMLElement resume = button(
                        "button accent large",
                        todays ? "Resume Today's Run" : "Finish " + run.daily(),
                        () -> host.resume(entry.name()));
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
                () -> host.start(Daily.seed(Clock.CALENDAR.today())));
        return el(
                "div",
                "stack",
                el(
                        "p",
                        "lead",
                        "Everyone gets the same " + Links.mode().name() + " run on " + today
                                + ". The next comes at your midnight."),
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

    private static HTMLElement figure(String name, String value, String id) {
        return el("div", "", el("dt", "fine-print", name), testId(el("dd", "", value), id));
    }
}
