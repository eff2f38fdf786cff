package cardclash.web.shell;

import cardclash.core.game.Events;
import cardclash.core.game.Game;
import cardclash.core.pack.Kind;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.html.HTMLElement;

/** A mode's view of its game. It holds no rules, and makes moves only through its {@link Table}. */
public interface Screen<G extends Game<G>> {
    /** Hears one move's events, then shows its result. */
    interface Move extends Events {
        @Override
        default void emit(Kind kind, int source, int target, int amount) {}

        /** Called once the move is applied and saved. */
        void present();
    }

    HTMLElement root();

    /** Shows a run that has just been started or loaded. */
    void open(G game);

    /** Stops whatever is playing, since the run is leaving the page. */
    default void close() {}

    /** Whether a move is still being played back. The screen calls {@link Table#settle} when it has caught up. */
    default boolean isBehind() {
        return false;
    }

    /** Whether the state on show is itself a performance, such as an auto-battle, that a replay should wait for. */
    default boolean isPerforming() {
        return false;
    }

    /** Whether a fight, or its result, is on show. */
    default boolean showsFight(G game) {
        return game.phaseId().equals("battle");
    }

    /** Ends any playback at once, so that the page shows the game as it is. */
    default void skipAhead() {}

    /** Called just before a legal action is applied. */
    Move watch(G game, int action);

    /** The control to press next on the way to an action, where none names it. Null if there is no such control. */
    @Nullable
    HTMLElement control(int action);

    /** Handles a key as named by {@link Keys.Handler}, and returns whether it was used. */
    boolean key(String key);

    Ending ending(G game);

    /** What the viewer says of a finished run that came by a link. */
    default String replayGreeting() {
        return "";
    }

    /** The How to Play page. */
    HTMLElement manual();

    /** The line under the title. */
    String blurb();

    /** Pictures for the title's three cards. */
    List<String> titleArt();

    /** Buttons of the mode's own for the title, such as its collection. */
    default List<HTMLElement> titleLinks() {
        return List.of();
    }

    /** The same for the menu, which is about to open. */
    default List<HTMLElement> menuLinks() {
        return titleLinks();
    }
}
