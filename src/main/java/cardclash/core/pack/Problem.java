package cardclash.core.pack;

/**
 * One thing wrong with a pack, in its author's words.
 *
 * @param pack the {@link Pack#label} of the pack that has it
 * @param line from 1
 */
public record Problem(String pack, int line, String message) {
    /** "line 12: …". */
    public String text() {
        return "line " + line + ": " + message;
    }
}
