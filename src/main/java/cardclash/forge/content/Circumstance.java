package cardclash.forge.content;

import cardclash.core.data.Text;
import cardclash.core.rule.Check;
import cardclash.core.rule.Role;
import cardclash.core.rule.Usage;

/** What may follow "if", beside a comparison. */
public enum Circumstance implements Check<Combat> {
    FIRST_TURN("it is a combat's first turn"),
    SEQUENCE_DONE("the sequence is complete");

    private final Usage usage;
    private final String text;

    Circumstance(String text) {
        String id = Text.idOf(this);
        usage = new Usage(Role.CONDITION, id).help(Text.capitalised(text) + ".", "draw 1 if " + id);
        this.text = text;
    }

    @Override
    public Usage usage() {
        return usage;
    }

    @Override
    public boolean holds(Combat combat, boolean foe, int choice) {
        return combat.holds(this);
    }

    @Override
    public String text(boolean foe, int choice) {
        return text;
    }
}
