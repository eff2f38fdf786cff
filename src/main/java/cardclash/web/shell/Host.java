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

    void notice(String topic, String emoji, String message);

    /** The snapshot of the game on screen, or the empty string at the title. */
    String game();

    /**
     * The run on screen as JSON: id, seed, replay (its code, or empty), score, stage, won, over, hinted and ranked. At
     * the title it is the empty string.
     */
    String run();

    /** Opens the replay viewer after so many moves, with a note beside it unless that is empty. */
    void openReplay(String code, int move, String note);

    /** Outlines the control that makes this move, as a hint does. */
    void pointAt(int action);

    /** The replay on screen. There must be one. */
    Reel reel();

    /** Whether another tab has saved over the run on screen. If so, the player is asked which to keep. */
    boolean awaitsChoiceOfRun();

    /** Stored settings have changed. */
    void settingsChanged();

    /** Stored runs have changed, so the page must start again from the title. */
    void runsChanged();

    /** Starts a run on this seed, as Start Run would. */
    void start(String seed);

    /** Closes the topmost dialog. */
    void close();
}
