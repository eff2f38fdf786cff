package cardclash.web.shell;

import static cardclash.web.dom.Dom.art;
import static cardclash.web.dom.Dom.attr;
import static cardclash.web.dom.Dom.button;
import static cardclash.web.dom.Dom.clear;
import static cardclash.web.dom.Dom.el;
import static cardclash.web.dom.Dom.setText;
import static cardclash.web.dom.Dom.testId;

import cardclash.core.game.Replay;
import cardclash.store.Leader;
import cardclash.store.Leaderboard;
import cardclash.store.Run;
import cardclash.store.Session;
import cardclash.store.TierWins;
import cardclash.web.dom.Dialog;
import cardclash.web.dom.Dom;
import cardclash.web.dom.Focus;
import cardclash.web.panels.DamageReport;
import cardclash.web.widgets.LeaderList;
import cardclash.web.widgets.NameField;
import java.util.List;
import org.teavm.jso.dom.html.HTMLButtonElement;
import org.teavm.jso.dom.html.HTMLElement;

/** The end of a run: its score, the leaderboard, and the ways on. */
final class GameOverDialog {
    private final Navigator<?> navigator;
    private final Moves<?> moves;
    private final Panels panels;
    private final Session<?> session;
    private final HTMLElement board = el("div", "over-board");
    private final HTMLElement verdict = attr(el("p", "verdict"), "role", "status");
    private final NameField name = new NameField(this::save, this::typed);
    private final HTMLElement save = testId(button("button accent", "Save", this::save), "save");
    private final HTMLElement playAgain;
    private final HTMLElement keepClimbing;
    private final HTMLElement nextTier;
    private final Ending ending;

    GameOverDialog(
            Ending ending,
            Session<?> session,
            Navigator<?> navigator,
            Moves<?> moves,
            Starts<?> starts,
            Panels panels) {
        this.session = session;
        this.navigator = navigator;
        this.moves = moves;
        this.panels = panels;
        this.ending = ending;
        playAgain = Dom.move(testId(button("button primary", "Play Again", starts::again), "play-again"), "play-again");
        int next = session.run().packs().challenge().tier() + 1;
        nextTier = testId(button("button accent", "Try Tier " + next, () -> starts.atTier(next)), "next-tier");
        Dom.show(nextTier, TierWins.counts(session.run()) && next <= starts.topTier());
        keepClimbing = Dom.move(
                testId(button("button accent", "Keep Climbing", this::climbOn), "keep-climbing"), "keep-climbing");
    }

    void open(DamageReport damage, HTMLElement menuButton) {
        Dialog dialog = new Dialog(ending.triumph() ? "game-over triumph" : "game-over", ending.heading());
        testId(dialog.element(), "game-over");
        dialog.header()
                .insertBefore(
                        el("div", "emblem", art(ending.art())), dialog.header().getFirstChild());
        dialog.header().appendChild(menuButton);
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
                        ending.summary(),
                        damage.lastBlow),
                el("div", "over-save", verdict, el("div", "name-row", label, name.element(), save)),
                el("div", "over-actions", keepClimbing, nextTier, playAgain),
                more(),
                el(
                        "p",
                        "fine-print seed-line",
                        el("span", "", "Seed "),
                        testId(el("bdi", "", session.run().seed()), "final-seed")),
                el(
                        "div",
                        "over-leaders",
                        damage.sources,
                        el("h3", "side-title", "Local Leaders"),
                        board,
                        el("p", "fine-print", "The leaderboard is kept on this device only.")));
        name.element().setValue(navigator.typedName());
        draw();
        dialog.open();
    }

    /** What else can be done with a finished run. */
    private HTMLElement more() {
        HTMLElement row = el("div", "over-more");
        Replay replay = session.run().replay();
        if (replay != null) {
            row.appendChild(testId(
                    button("button quiet", "Watch replay", () -> panels.watch(replay.encode())), "watch-replay"));
        }
        return Dom.append(
                row,
                testId(button("button", "Review", panels::review), "review"),
                testId(button("button quiet", "Share", panels::share), "share"),
                button("button quiet", "Title", navigator::showTitle));
    }

    private void climbOn() {
        if (session.run().isStopped()) {
            moves.setStopped(false);
        } else {
            moves.act(ending.keepClimbing());
        }
    }

    private void typed() {
        navigator.setTypedName(name.name());
    }

    private void save() {
        if (!session.run().entered()) {
            session.enter(name.name());
            navigator.refreshStored();
            draw();
            // The verdict, not Play Again: a second Enter must not sweep the result away.
            Focus.moveTo(attr(verdict, "tabindex", "-1"));
        }
    }

    private void draw() {
        Run<?> run = session.run();
        List<Leader> leaders = session.scores().leaders();
        int held = run.ranked() ? session.scores().placeHeld(session.standing()) : -1;
        clear(board).appendChild(LeaderList.of(leaders, session.mode(), held));
        setText(verdict, verdict(run, leaders, held));
        name.element().setDisabled(run.entered() || !run.ranked());
        ((HTMLButtonElement) save).setDisabled(run.entered() || !run.ranked());
        keepClimbing.setHidden(!canClimbOn(run));
    }

    private boolean canClimbOn(Run<?> run) {
        return !run.entered() && (run.isStopped() || ending.keepClimbing() != Ending.FINAL);
    }

    private String verdict(Run<?> run, List<Leader> leaders, int held) {
        if (!run.ranked()) {
            return "This run was " + (run.packs().isBuiltIn() ? "taken up from a replay" : "played with a pack")
                    + ", so it earns no place.";
        }
        int place = held >= 0 ? held : Leaderboard.placeOf(leaders, run.game().score());
        if (place >= Leaderboard.SIZE || (held < 0 && run.entered())) {
            return "This score is below the best " + Leaderboard.SIZE
                    + (run.entered() ? ", so it was not added." : ".");
        }
        if (held < 0) {
            return "This score takes place " + (place + 1)
                    + (canClimbOn(run) ? ". Save ends the run." : ". Save it under your name.");
        }
        if (!session.scores().areStored()) {
            return "Number " + (place + 1) + ", but only until this page closes: storage is blocked or full.";
        }
        if (run.entered()) {
            return "Saved as number " + (place + 1) + ".";
        }
        return "It holds place " + (place + 1) + " as " + leaders.get(held).name()
                + (canClimbOn(run) ? ". Save ends the run." : ". Save can rename it.");
    }
}
