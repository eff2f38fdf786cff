package cardclash.core.rule;

/** A word that a trigger waits for. The engine names moments, never the relic or enemy that waits for one. */
public interface Moment extends Word {
    /** The start of a sentence, such as "At round end". */
    String text();
}
