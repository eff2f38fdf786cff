package cardclash.web.shell;

import cardclash.core.game.Game;
import cardclash.core.game.Mode;
import cardclash.store.Profile;
import cardclash.store.Run;
import cardclash.store.Setting;
import cardclash.store.Totals;
import cardclash.store.Vault;
import org.teavm.jso.dom.html.HTMLElement;

/** What the shell offers to a mode's {@link Screen}. */
public interface Table<G extends Game<G>> {
    default G game() {
        return run().game();
    }

    /** Applies, saves and presents a move. A refused one is explained in the status box, and gives false. */
    boolean act(int action);

    /** Like {@link #act} for a move that is not the player's, such as a battle coming to its end. */
    void advance(int action);

    /** For a screen that was behind: it now shows the game as it is. */
    void settle();

    void restart();

    /** Starts again on a seed that the player typed. */
    void restart(String seed);

    /** The game on screen, with its run's id and seed. */
    Run<G> run();

    /** Whether a replay is on screen. Its viewer makes no moves, and is not its player. */
    boolean isWatching();

    /** Whether what plays by itself should wait: the page is hidden, or the replay is paused. */
    boolean isPaused();

    /** The subject of a sentence about what the run's player did. */
    default String player() {
        return isWatching() ? "The player" : "You";
    }

    /** Whether a run or a replay is on screen, rather than the title. */
    boolean hasRun();

    /** The mode as the packs of the run on screen make it; on the title, as it is built in today. */
    Mode<G> rules();

    /** Has the coach suggest a move. */
    void hint();

    /** Puts a few words in the status box, which screen readers announce. */
    void say(String status);

    /** The same for words that answer the player's tap, which a notice must not hide. */
    void answer(String words);

    /** Lets the room react, after a delay in milliseconds. */
    void cue(Cue cue, int delay);

    /** The option in force. */
    String setting(Setting setting);

    /** Changes and stores a setting that has a control on the table. */
    void choose(Setting setting, String option);

    /** What this mode remembers across runs. A replay or an unranked run changes none of it. */
    Profile profile();

    /** This mode's figures over all of its runs. */
    Totals totals();

    Vault vault();

    /** Starts the seed of the replay on screen, as the player's own run. */
    void playWatchedSeed();

    /** Shares some lines with a link to a replay, and returns the box that tells how that went. */
    HTMLElement share(String lines, String code);

    /** True once for each tip, and never in a replay. */
    boolean isFirstTime(String tip);

    /** The shell's own controls, for the screen to place. */
    SharedControls controls();
}
