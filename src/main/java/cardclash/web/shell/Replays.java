package cardclash.web.shell;

import static cardclash.web.dom.Dom.attr;
import static cardclash.web.dom.Dom.button;
import static cardclash.web.dom.Dom.el;
import static cardclash.web.dom.Dom.testId;

import cardclash.core.data.DataException;
import cardclash.core.game.Game;
import cardclash.core.game.Mode;
import cardclash.core.game.Replay;
import cardclash.web.dom.Dom;
import cardclash.web.dom.Focus;
import cardclash.web.dom.Notices;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.html.HTMLElement;

/** Opens and closes the replay viewer, and keeps the page's address in step with it. */
final class Replays<G extends Game<G>> {
    static final String ONLY_WATCHING = "This is a replay. Play on from here to take over.";
    private static final String TOPIC = "replay";

    private final App<G> app;
    private final Mode<G> rules;
    private final Extras extras;
    private @Nullable Spectator<G> spectator;

    Replays(App<G> app, Mode<G> rules, Extras extras) {
        this.app = app;
        this.rules = rules;
        this.extras = extras;
    }

    boolean isOpen() {
        return spectator != null;
    }

    Spectator<G> spectator() {
        return Objects.requireNonNull(spectator);
    }

    /** Opens the replay that the address holds, or closes one that it no longer does. */
    void followAddress() {
        String code = ReplayAddress.code();
        if (code != null) {
            open(code, 0, "");
        } else if (isOpen()) {
            app.leaveReplay();
        }
    }

    void open(String code, int move, String note) {
        Spectator<G> next;
        try {
            Replay replay = Replay.decode(code);
            if (!replay.mode().equals(rules.id())) {
                app.guard().beforeLeaving(() -> ReplayAddress.visit(replay.mode(), code));
                return;
            }
            next = new Spectator<>(app, app.screen(), rules, replay, note);
        } catch (DataException e) {
            boolean fromAddress = code.equals(ReplayAddress.code());
            if (isOpen()) {
                app.leaveReplay();
            }
            if (fromAddress) {
                // The link stays, to be mended or passed on.
                ReplayAddress.show(rules.id(), code);
            }
            Notices.show(TOPIC, "⚠️", String.valueOf(e.getMessage()));
            return;
        }
        Notices.hide(TOPIC);
        ReplayAddress.show(rules.id(), code);
        spectator = next;
        app.makeWayForReplay();
        next.seek(move);
        showControls(next);
    }

    private void showControls(Spectator<G> shown) {
        HTMLElement bar = attr(testId(el("section", "replay-bar", "Loading…"), "replay"), "aria-label", "Replay");
        Notices.pin(bar);
        extras.with(
                panels -> {
                    if (shown.equals(spectator)) {
                        Dom.clear(bar).appendChild(panels.panel("replay", extras.host()));
                        Focus.moveTo(bar.querySelector(".replay-play"));
                    }
                },
                reason -> Dom.append(
                        Dom.clear(bar),
                        el(
                                "p",
                                "",
                                "The replay's controls could not be loaded. Check your connection, then reload the page."),
                        button("button small", "Leave the replay", app::leaveReplay)));
    }

    /** Whatever comes on screen next is not a replay. */
    void close() {
        Notices.hide(TOPIC);
        if (isOpen()) {
            app.screen().close();
            spectator = null;
            Notices.pin(null);
            ReplayAddress.clear(rules.id());
        }
    }
}
