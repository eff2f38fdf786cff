package cardclash.core.rule;

/** What the notation needs of the battle, or the run, that a rule is read against. */
public interface Dice {
    /** The result of {@code low..high}, both included. */
    int roll(int low, int high);
}
