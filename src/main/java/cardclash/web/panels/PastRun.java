package cardclash.web.panels;

import static cardclash.web.dom.Dom.art;
import static cardclash.web.dom.Dom.attr;
import static cardclash.web.dom.Dom.button;
import static cardclash.web.dom.Dom.clear;
import static cardclash.web.dom.Dom.el;
import static cardclash.web.dom.Dom.testId;

import cardclash.store.Bookmarks;
import cardclash.store.History;
import cardclash.store.ModeName;
import cardclash.store.Report;
import cardclash.store.SavedRun;
import cardclash.store.Standing;
import cardclash.store.Vault;
import cardclash.web.dom.Clock;
import cardclash.web.dom.Dom;
import cardclash.web.dom.Focus;
import cardclash.web.dom.Notices;
import java.util.function.Consumer;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.dom.html.HTMLElement;

/** One run in the history, and what can be done with it. */
final class PastRun {
    private static final JSObject TIME_FORMAT = timeFormat();

    private final ModeName pageMode;
    private final Vault vault;
    private final HistoryActions actions;
    private final String name;
    private final SavedRun run;
    private final Standing standing;
    private final Consumer<HTMLElement> deleted;
    private final HTMLElement item = testId(el("li", "past-run"), "past-run");
    private final HTMLElement ways = el("div", "button-row");

    /** {@code deleted} is given the element of a run that the player has deleted. */
    PastRun(
            History.Entry entry,
            ModeName pageMode,
            Vault vault,
            HistoryActions actions,
            Consumer<HTMLElement> deleted) {
        this.pageMode = pageMode;
        this.vault = vault;
        this.actions = actions;
        this.deleted = deleted;
        name = entry.name();
        run = entry.run();
        standing = run.standing();
    }

    HTMLElement element() {
        String when = standing.played().isEmpty() ? "" : " · " + localTime(TIME_FORMAT, standing.played());
        String kind = standing.ranked()
                ? standing.daily().isEmpty() ? " " : " · daily "
                : run.packs().isEmpty() ? " · played on " : " · with a pack ";
        HTMLElement summary = el(
                "summary",
                "",
                art(standing.mode().art()),
                el(
                        "span",
                        "grow",
                        el(
                                "b",
                                "",
                                (standing.hasResult() ? Report.outcome(standing) : Report.progress(standing)) + " "),
                        el("small", "", standing.mode().name() + when + kind)));
        HTMLElement details = el("details", "", summary, el("p", "seed-line", Report.terms(standing) + " "));
        if (!standing.deck().isEmpty()) {
            details.appendChild(el("p", "fine-print", "Deck: " + standing.deck() + " "));
        }
        offerWays();
        Dom.append(attr(item, "data-seed", standing.seed()), Dom.append(details, ways));
        Dom.toggle(item, "won", standing.won());
        if (!standing.finished()) {
            Dom.toggle(item, "unfinished", true);
            item.appendChild(testId(
                    inItsMode("accent", "Resume", () -> actions.resume(name), Links.toRun(standing, name)),
                    "resume-run"));
        }
        return item;
    }

    private void offerWays() {
        clear(ways);
        if (run.log().isEmpty()) {
            ways.appendChild(el("p", "fine-print grow", "This run has no replay. "));
        } else {
            Dom.append(
                    ways,
                    button("button small accent", "Watch", () -> withCode(actions::watch)),
                    testId(button("button small", "Review", () -> withCode(actions::review)), "review-run"));
        }
        ways.appendChild(button("button small", "Share", this::share));
        if (run.packs().isEmpty()) {
            ways.appendChild(inItsMode(
                    "",
                    "Play this seed",
                    () -> actions.repeat(standing.seed(), standing.challenge().tier()),
                    Links.toSeed(standing)));
        }
        ways.appendChild(testId(button("button small quiet", "Delete", this::askToDelete), "delete-run"));
    }

    /** Another mode is another page. */
    private HTMLElement inItsMode(String css, String label, Runnable here, String address) {
        return standing.mode().is(pageMode)
                ? button("button small " + css, label, here)
                : actions.link(el("a", "button small " + css, label), address);
    }

    /** Joining a long run's pages is slow, so it waits for the tap. */
    private void withCode(Consumer<String> use) {
        String code = run.replay();
        if (code.isEmpty()) {
            Notices.show("replay", "⚠️", "This run has no replay: its moves are damaged, or too many for one.");
        } else {
            use.accept(code);
        }
    }

    private void share() {
        HTMLElement other = Dom.body().querySelector(".share-box");
        if (other != null) {
            Dom.remove(other);
        }
        HTMLElement box = ShareBox.of(run, vault);
        ways.getParentNode().appendChild(box);
        Dom.reveal(box);
    }

    private void askToDelete() {
        HTMLElement keep = button("button small accent", "Keep it", () -> {
            offerWays();
            Focus.moveTo(ways.querySelector("[data-testid=delete-run]"));
        });
        Dom.append(
                clear(ways),
                el("p", "confirm", "Delete this run for good? Scores and totals stay."),
                keep,
                testId(button("button small grave", "Delete", this::delete), "confirm-delete"));
        Focus.moveTo(keep);
    }

    private void delete() {
        new Bookmarks(standing.mode(), vault, Clock.CALENDAR).discard(name);
        deleted.accept(item);
    }

    @JSBody(script = "return new Intl.DateTimeFormat('en-GB', {dateStyle: 'medium', timeStyle: 'short'});")
    private static native JSObject timeFormat();

    @JSBody(
            params = {"format", "time"},
            script = "var t = new Date(time); return isNaN(t) ? time : format.format(t);")
    private static native String localTime(JSObject format, String time);
}
