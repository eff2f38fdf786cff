package cardclash.core.data;

/** Stored or imported data that cannot be used. The message names the place and the cause. */
public final class DataException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final String plain;

    /** For a cause that is in a player's words already. */
    public DataException(String message) {
        this(message, message);
    }

    public DataException(String plain, String technical) {
        super(technical);
        this.plain = plain;
    }

    public static DataException damaged(String technical) {
        return new DataException("it is damaged", technical);
    }

    /** The cause in a player's words. */
    public String plain() {
        return plain;
    }

    /** The message, or the empty string if it says no more than {@link #plain}. */
    public String detail() {
        return plain.equals(getMessage()) ? "" : String.valueOf(getMessage());
    }
}
