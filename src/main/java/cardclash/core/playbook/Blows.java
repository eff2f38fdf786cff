package cardclash.core.playbook;

/** Hears who hurt whom. Amounts include overkill. */
public interface Blows {
    void taken(String source, int hp);

    void dealt(String source, int hp);

    /** A battle has been decided by more than one side's fall, as this sentence says. */
    void decided(String verdict);
}
