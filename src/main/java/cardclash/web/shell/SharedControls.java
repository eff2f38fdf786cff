package cardclash.web.shell;

import static cardclash.web.dom.Dom.append;
import static cardclash.web.dom.Dom.attr;
import static cardclash.web.dom.Dom.button;
import static cardclash.web.dom.Dom.clear;
import static cardclash.web.dom.Dom.el;
import static cardclash.web.dom.Dom.srOnly;
import static cardclash.web.dom.Dom.testId;

import cardclash.core.game.Game;
import cardclash.store.Daily;
import cardclash.store.ModeName;
import cardclash.store.Run;
import cardclash.web.dom.Clock;
import cardclash.web.dom.Dom;
import cardclash.web.dom.Notices;
import cardclash.web.widgets.FullScreen;
import cardclash.web.widgets.Stat;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.html.HTMLElement;

/** The controls and read-outs that every mode has. The shell keeps them up to date; a screen only places them. */
public final class SharedControls {
    /** What the buttons do. */
    interface Commands {
        void leave();

        void restart();

        void undoRestart();

        void stopClimb();

        void hint();

        void showHowToPlay();

        void showLeaders();

        void showSettings();

        void showMenu();
    }

    private final Commands commands;
    private final Stat score = Stat.of("score", "", "Score");
    private final Stat stage;
    private final HTMLElement status = attr(testId(el("p", "status-text"), "status"), "role", "status");
    private final HTMLElement undoRestart;
    private final HTMLElement stop;
    private final HTMLElement kind = testId(el("small", "run-kind"), "run-kind");
    private final HTMLElement leaders = testId(el("div", "side-list"), "leaders");
    private final HTMLElement fullScreen;
    private final HTMLElement restart;

    SharedControls(Commands commands, ModeName mode) {
        this.commands = commands;
        stage = Stat.of("battle", "", mode.stage());
        undoRestart =
                testId(button("button small undo-restart", "Undo restart", commands::undoRestart), "undo-restart");
        stop = testId(button("button small stop-climb", "", commands::stopClimb), "stop-climb");
        fullScreen = testId(new FullScreen(this::answer).element(), "fullscreen");
        restart = testId(button("button quiet", "Restart Run", commands::restart), "restart");
    }

    /** The top bar, with the mode's own chips and buttons in it. */
    public HTMLElement topBar(HTMLElement... extras) {
        HTMLElement brand = attr(button("brand", "", commands::leave), "title", "Title screen");
        Dom.append(brand, el("span", "brand-name", "Card Clash"), srOnly(": title screen "), kind);
        return el(
                "header",
                "top-bar panel",
                el("h1", "", brand),
                el("div", "run-stats", score.element(), stage.element()),
                append(el("div", "mode-stats"), extras),
                el(
                        "div",
                        "tools",
                        toolButton("help", "?", "How to Play", commands::showHowToPlay),
                        testId(Dom.iconButton("⚙️", "Settings", commands::showSettings), "settings"),
                        testId(menuButton(), "menu")));
    }

    /** A new one each time: a dialog that covers the top bar needs its own. */
    public HTMLElement menuButton() {
        return toolButton("menu-button", "", "Menu", commands::showMenu);
    }

    private static HTMLElement toolButton(String css, String glyph, String label, Runnable onPress) {
        return attr(attr(button("icon-button " + css, glyph, onPress), "aria-label", label), "title", label);
    }

    /** The status box, which is also the place of notices, with Hint in it, and Undo restart or the end of a climb while those are possible. */
    public HTMLElement statusBox() {
        HTMLElement hint = testId(Dom.iconButton("💡", "Hint", commands::hint), "hint");
        return el("div", "status-box panel", Notices.place(el("div", "", status)), undoRestart, stop, hint);
    }

    /** A panel beside the table, where there is room for one. */
    public static HTMLElement side(String css, String title, HTMLElement content) {
        HTMLElement panel = el("aside", "side panel " + css, el("h2", "side-title", title), content);
        return attr(attr(panel, "aria-label", title), "tabindex", "0");
    }

    public HTMLElement leadersPanel() {
        return side("leaders-side", "Local Leaders", leaders);
    }

    public HTMLElement fullScreenButton() {
        return fullScreen;
    }

    public HTMLElement restartButton() {
        return restart;
    }

    /** Shows the score and the stage. A screen calls it as it draws, so that a replayed move gives nothing away. */
    public void show(Game<?> game) {
        score.show(game.score());
        stage.show(game.stage());
    }

    /** Says something that the player asked for or needs now, even if a notice has the box. */
    void answer(String words) {
        Notices.standAside(true);
        say(words);
    }

    void say(String words) {
        // Screen readers skip a text that has not changed, yet the same move twice is news twice.
        status.setTextContent(words.equals(status.getTextContent()) ? words + "\u00A0" : words);
    }

    /** {@code run} is null unless the player's own is on the table. */
    void showRun(@Nullable Run<?> run, boolean canUndoRestart) {
        Dom.setText(kind, run == null ? "Replay" : kindOf(run));
        Dom.show(undoRestart, canUndoRestart);
        Dom.show(stop, run != null && run.game().won() && !run.hasEnded() && !canUndoRestart);
        Dom.setText(stop, run != null && run.ranked() ? "Stop and bank" : "Stop");
    }

    private static String kindOf(Run<?> run) {
        if (!run.packs().isBuiltIn()) {
            return "With a pack";
        }
        if (Daily.stillCounts(run.daily(), Clock.CALENDAR.today())) {
            return "Daily run";
        }
        int tier = run.packs().challenge().tier();
        return !run.ranked() ? "Unranked" : tier > 0 ? "Tier " + tier : run.hasChosenSeed() ? "Chosen seed" : "";
    }

    void showLeaders(HTMLElement list) {
        clear(leaders).appendChild(list);
    }
}
