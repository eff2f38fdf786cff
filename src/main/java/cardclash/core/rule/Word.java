package cardclash.core.rule;

/** A word of the notation. A mode's words are mostly enum constants, each beside its wording and its effect. */
public interface Word {
    Usage usage();
}
