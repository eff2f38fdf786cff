package cardclash.core;

/** Stored or imported data that cannot be used. The message names the place and the cause. */
public final class DataException extends RuntimeException {
    private static final long serialVersionUID = 1;

    public DataException(String message) {
        super(message);
    }
}
