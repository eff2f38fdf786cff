package cardclash.core.playbook;

import cardclash.core.data.IntList;
import cardclash.core.game.Game;
import cardclash.core.game.Mode;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the coach needs of a mode to advise a player, and to give its reasons. */
public interface CoachBook<G extends Game<G>> extends Playbook<G> {
    Mode<G> mode();

    /** The evaluation that the lab has learned for each edition, from the first. */
    List<String> evaluations();

    /** Replaces the list's contents with how often each of the {@link #holdings} has been upgraded. Noughts at its end may be left off. */
    void levels(G game, IntList out);

    /** Between battles, it describes the player as the next one would find them. */
    void gauge(G game, Gauges out);

    /** Applies a legal action, and names the source of each blow. */
    void account(G game, int action, Blows out);

    /** Null where battles play themselves. */
    default @Nullable TurnBook<G> turnBook() {
        return null;
    }

    /** Whether a legal action buys a shop new stock. */
    default boolean restocks(G game, int action) {
        return false;
    }

    /** A clause on what a legal action does for a set that earns bonuses; or else the empty string. */
    default String setProgress(G game, int action) {
        return "";
    }

    default int credits(G game) {
        return 0;
    }

    /** Outside a turn that the player ends, all but the HP are 0. */
    TurnFigures figures(G game);

    /** What an event's choice says that it does, in sentences; empty for any other legal action. */
    default String promise(G game, int action) {
        return "";
    }

    default boolean choosesHero(G game) {
        return false;
    }
}
