package cardclash.forge.battle;

/** Unwinds the rules from wherever the player reaches 0 HP, since that ends everything, even in mid-step. */
public final class Fallen extends RuntimeException {
    private static final long serialVersionUID = 1;

    @Override
    @SuppressWarnings("UnsynchronizedOverridesSynchronized") // A lock would add threads to the download.
    public Throwable fillInStackTrace() {
        return this;
    }
}
