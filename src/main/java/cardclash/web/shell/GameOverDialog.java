package cardclash.web.shell;

import static cardclash.web.dom.Dom.art;
import static cardclash.web.dom.Dom.attr;
import static cardclash.web.dom.Dom.button;
import static cardclash.web.dom.Dom.clear;
import static cardclash.web.dom.Dom.el;
import static cardclash.web.dom.Dom.setText;
import static cardclash.web.dom.Dom.testId;

import cardclash.core.Replay;
import cardclash.store.Leader;
import cardclash.store.Leaderboard;
import cardclash.store.ModeName;
import cardclash.store.Session;
import cardclash.web.dom.Dialog;
import cardclash.web.dom.Dom;
import cardclash.web.dom.Focus;
import java.util.List;
import org.teavm.jso.JSBody;
import org.teavm.jso.dom.html.HTMLButtonElement;
import org.teavm.jso.dom.html.HTMLElement;

/** The end of a run: its score, the leaderboard, and the ways on. */
final class GameOverDialog {
    private final App<?> app;
    private final Session<?> session;
    private final ModeName mode;
    private final HTMLElement board = el("div", "over-board");
    private final HTMLElement verdict = attr(el("p", "verdict"), "role", "status");
    private final NameField name = new NameField(this::save);
    private final HTMLElement save = testId(button("button accent", "Save", this::save), "save");
    private final HTMLElement playAgain;
    private final HTMLElement keepClimbing;
    private final Ending ending;

    GameOverDialog(App<?> app, Session<?> session, ModeName mode, Ending ending) {
        this.app = app;
        this.session = session;
        this.mode = mode;
        this.ending = ending;
        playAgain = Dom.move(testId(button("button primary", "Play Again", app::restart), "play-again"), "play-again");
        keepClimbing = Dom.move(
                testId(button("button accent", "Keep Climbing", () -> app.act(ending.keepClimbing())), "keep-climbing"),
                "keep-climbing");
    }

    void open() {
        Dialog dialog = new Dialog(ending.triumph() ? "game-over triumph" : "game-over", ending.heading());
        testId(dialog.element(), "game-over");
        dialog.header()
                .insertBefore(
                        el("div", "emblem", art(ending.art())), dialog.header().getFirstChild());
        dialog.header().appendChild(app.furniture().helpButton());
        HTMLElement score = testId(
                el("b", "final-score", String.valueOf(session.run().game().score())), "final-score");
        HTMLElement label = attr(
                el("label", "sr-only", "Your name, " + Leader.NAME_CHARACTERS + " characters at most"),
                "for",
                "player-name");
        dialog.add(
                el(
                        "div",
                        "over-result",
                        el("p", "score-plate", el("span", "eyebrow", "Final score "), score),
                        ending.summary()),
                el("div", "over-save", verdict, el("div", "name-row", label, name.element(), save)),
                el("div", "over-actions", keepClimbing, playAgain),
                more(),
                el(
                        "p",
                        "fine-print seed-line",
                        el("span", "", "Seed "),
                        testId(el("bdi", "", session.run().seed()), "final-seed")),
                el(
                        "div",
                        "over-leaders",
                        el("h3", "side-title", "Local Leaders"),
                        board,
                        el("p", "fine-print", "The leaderboard is kept on this device only.")));
        draw();
        dialog.open();
    }

    /** What else can be done with a finished run. */
    private HTMLElement more() {
        HTMLElement row = el("div", "over-more");
        Replay replay = session.run().replay();
        if (replay != null) {
            row.appendChild(testId(
                    button("button quiet", "Watch replay", () -> app.replays().open(replay.encode(), 0, "")),
                    "watch-replay"));
        }
        return Dom.append(
                row,
                testId(button("button quiet", "Review", () -> app.showPanel("review", "Review")), "review"),
                testId(button("button quiet", "Share", () -> app.showPanel("share", "Share")), "share"),
                button("button quiet", "Title", app::leave));
    }

    private void save() {
        if (!session.run().entered()) {
            session.enter(name.name());
            askToKeepStorage();
            app.refreshLeaders();
            draw();
            // The verdict, not Play Again: a second Enter must not sweep the result away.
            Focus.moveTo(attr(verdict, "tabindex", "-1"));
        }
    }

    /** Asked on this tap, when there is something to keep, because Firefox answers with a prompt. */
    @JSBody(
            script =
                    "if (navigator.storage && navigator.storage.persist) navigator.storage.persist().then(null, Object);")
    private static native void askToKeepStorage();

    private void draw() {
        boolean entered = session.run().entered();
        List<Leader> leaders = session.leaders();
        int place = entered
                ? session.place()
                : Leaderboard.placeOf(leaders, session.run().game().score());
        clear(board).appendChild(LeaderList.of(leaders, mode, entered ? place : -1));
        boolean ranked = session.run().ranked();
        if (!ranked) {
            setText(verdict, "This run was taken up from a replay, so it earns no place.");
        } else if (place < 0 || place >= Leaderboard.SIZE) {
            setText(
                    verdict,
                    "This score is below the best " + Leaderboard.SIZE + (entered ? ", so it was not added." : "."));
        } else {
            setText(
                    verdict,
                    entered ? "Saved as number " + (place + 1) + "." : "Save it to take place " + (place + 1) + ".");
        }
        name.element().setDisabled(entered || !ranked);
        ((HTMLButtonElement) save).setDisabled(entered || !ranked);
        keepClimbing.setHidden(entered || ending.keepClimbing() == Ending.FINAL);
    }
}
