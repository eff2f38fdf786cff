package cardclash.web.shell;

import cardclash.core.game.Game;
import cardclash.store.Run;
import cardclash.store.RunFormat;
import cardclash.store.SavedRun;
import cardclash.store.Session;
import org.jspecify.annotations.Nullable;

/** Whose run the screen shows: the player's, a replay's, or none, as at the title. */
final class OnScreen<G extends Game<G>> {
    private final Session<G> session;
    private final RunFormat<G> format;
    private boolean playing;
    private @Nullable Run<G> watched;
    private boolean paused;

    OnScreen(Session<G> session, RunFormat<G> format) {
        this.session = session;
        this.format = format;
    }

    void setNone() {
        playing = false;
        watched = null;
    }

    void setPlaying() {
        playing = true;
        watched = null;
    }

    void setWatching(Run<G> replayed) {
        playing = false;
        watched = replayed;
    }

    boolean isPlaying() {
        return playing;
    }

    boolean isWatching() {
        return watched != null;
    }

    void setPaused(boolean now) {
        paused = now;
    }

    boolean isPaused() {
        return isWatching() && paused;
    }

    boolean hasRun() {
        return playing || isWatching();
    }

    Run<G> run() {
        return watched == null ? session.run() : watched;
    }

    SavedRun saved() {
        return format.save(run());
    }
}
