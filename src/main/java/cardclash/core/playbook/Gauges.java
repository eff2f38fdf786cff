package cardclash.core.playbook;

/** Hears what a position holds besides items. The names are those of the mode's evaluation. */
public interface Gauges {
    /** A figure, with about the most that it reaches in an ordinary run. */
    void figure(String name, int value, int scale);

    /** Something that is so, such as who the hero is. */
    void fact(String name);
}
