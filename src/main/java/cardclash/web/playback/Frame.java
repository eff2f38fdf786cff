package cardclash.web.playback;

/**
 * A moment of a {@link Timeline}.
 *
 * @param show puts the state on the page, whichever was there before
 * @param perform acts out the event, when the frame comes in its turn rather than by a jump
 */
public record Frame(int millis, Runnable show, Runnable perform) {
    public Frame(int millis, Runnable show) {
        this(millis, show, () -> {});
    }
}
