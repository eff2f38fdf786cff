package cardclash.core.rule;

/** The part that a word plays in a rule. */
public enum Role {
    /** Does something: {@code dmg 6}. Only these follow a trigger or an "else". */
    EFFECT("an effect"),
    /** Marks its holder: {@code exhaust}. */
    KEYWORD("a keyword"),
    /** Changes a number for as long as its holder is there: {@code crit-chance 25}. */
    STAT("a stat"),
    /** Alters the word before it: {@code times 3}. */
    CLAUSE("a clause"),
    /** Follows "on". */
    MOMENT("a moment"),
    /** Read within an amount. */
    VALUE("a value"),
    /** Follows "if". */
    CONDITION("a condition");

    private final String noun;

    Role(String noun) {
        this.noun = noun;
    }

    /** "an effect". */
    public String noun() {
        return noun;
    }
}
