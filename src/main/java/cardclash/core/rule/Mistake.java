package cardclash.core.rule;

/** Ends the reading of one part of a line. The message is for the pack's author. */
public final class Mistake extends RuntimeException {
    private static final long serialVersionUID = 1;

    public Mistake(String message) {
        super(message);
    }

    public String sentence() {
        return String.valueOf(getMessage());
    }
}
