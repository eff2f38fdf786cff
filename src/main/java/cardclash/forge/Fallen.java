package cardclash.forge;

/** Unwinds the rules from wherever the player reaches 0 HP, since that ends everything, even in mid-step. */
final class Fallen extends RuntimeException {
    private static final long serialVersionUID = 1;

    @Override
    public synchronized Throwable fillInStackTrace() {
        return this;
    }
}
