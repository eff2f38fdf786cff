package cardclash.web.shell;

import org.teavm.jso.JSObject;

/** The replay on screen, as its controls in the extras bundle see it. A position is a number of moves made. */
public interface Reel extends JSObject {
    int position();

    int moveCount();

    /** The coming move in a few words, or the empty string at the end. */
    String nextMove();

    /** What whoever opened the replay has to say about it. It may be empty. */
    String note();

    void seek(int position);

    /** Shows the next move as it was played. */
    void step();

    /** Whether the last move is still being shown, or the player is reading something. */
    boolean isHeld();

    /** How many milliseconds to leave a move on show. */
    int pace();

    boolean canPlayOn();

    void playOn();

    void leave();
}
