package cardclash.core.rule;

import java.util.List;

/**
 * How a word is written and what it is for. The parser, the checker, the names of tunable numbers and the reference
 * all read this. The setters are for the word's definition alone.
 */
public final class Usage {
    private final Role role;
    private final String id;
    private final List<Slot> slots;
    private String help = "";
    private String example;
    private List<Word> clauses = List.of();
    private boolean conditional;
    private boolean sided;
    private boolean infix;
    private String tunable = "";
    private String suffix = "";

    /** An id may be several words, as "set hp" is. Two words may share one if only one of them has slots. */
    public Usage(Role role, String id, Slot... slots) {
        this.role = role;
        this.id = id;
        this.slots = List.of(slots);
        example = id;
        // The one word whose number the lab spells out.
        tunable = id.equals("dmg") ? "damage" : "";
        conditional = role == Role.EFFECT;
    }

    /** One line on what it does, and a whole rule that uses it. */
    public Usage help(@Help String line, String rule) {
        help = line;
        example = rule;
        return this;
    }

    /** The clauses that may follow it. */
    public Usage takes(List<? extends Word> words) {
        clauses = List.copyOf(words);
        return this;
    }

    /** Whether "if" may follow it. Unless this is called, it may follow effects alone. */
    public Usage conditional(boolean allowed) {
        conditional = allowed;
        return this;
    }

    /** Allows "me." or "foe." before it. */
    public Usage sided() {
        sided = true;
        return this;
    }

    /** Its first slot stands before it, as in "punch gains(play 1)". */
    public Usage infix() {
        infix = true;
        return this;
    }

    /** The name of its number in the lab, if that is not its id. For a value, that of a number compared with it. */
    public Usage tunedAs(String name) {
        tunable = name;
        return this;
    }

    /** For a clause or a value: its number is named after the word that it belongs to, with this ending. */
    public Usage tunedWithSuffix(String ending) {
        suffix = ending;
        return this;
    }

    public Role role() {
        return role;
    }

    public String id() {
        return id;
    }

    public List<Slot> slots() {
        return slots;
    }

    public String help() {
        return help;
    }

    public String example() {
        return example;
    }

    public List<Word> clauses() {
        return clauses;
    }

    public boolean isConditional() {
        return conditional;
    }

    public boolean isSided() {
        return sided;
    }

    public boolean isInfix() {
        return infix;
    }

    String tunable(String otherwise) {
        return tunable.isEmpty() ? otherwise : tunable;
    }

    public String suffix() {
        return suffix;
    }
}
