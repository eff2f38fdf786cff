package cardclash.web.shell;

import org.teavm.jso.JSObject;

/**
 * What the game's bundle offers to its extras. The two are compiled apart and share no Java objects, so only text
 * and elements pass between them.
 */
public interface Host extends JSObject {
    /** See {@link Vault#suspend}. */
    String lendVault();

    void returnVault(String memory);

    /** {@code detail} is a technical cause, or the empty string. */
    void notice(String topic, String emoji, String message, String detail);

    /** The snapshot of the game on screen, or the empty string at the title. */
    String game();

    /** The run or replay on screen as it would be stored, or the empty string at the title. */
    String run();

    /** Opens the replay viewer after so many moves, with a note beside it unless that is empty. */
    void openReplay(String code, int move, String note);

    /** Outlines the control that makes this move, as a hint does. */
    void pointAt(int action);

    /** The replay on screen. There must be one. */
    Reel reel();

    /** Whether a link to another mode must wait, since the player has been asked about unsaved play. */
    boolean holdsBack(String address);

    /** Stored settings have changed. */
    void settingsChanged();

    /** Stored runs or scores have changed. */
    void runsChanged();

    void showTitle();

    /** Starts a run on the seed that this text stands for. */
    void start(String text);

    /** Starts a run on a past run's seed, exactly as it is. */
    void repeat(String seed);

    /** Takes up a run of the history. */
    void resume(String name);

    /** Closes the topmost dialog. */
    void close();
}
