package cardclash.auto.content;

import cardclash.core.data.Text;
import cardclash.core.rule.Check;
import cardclash.core.rule.Role;
import cardclash.core.rule.Slot;
import cardclash.core.rule.Usage;
import org.jspecify.annotations.Nullable;

/** What may follow "if" beside a comparison. In its text, "@" is its colour. */
public enum Situation implements Check<Scene> {
    RALLY(Term.RALLY, "you have [Rally]"),
    MOMENTUM(Term.MOMENTUM, "you have [Momentum]"),
    POWERFUL(Term.POWERFUL_BLOW, "it is a [Powerful Blow]"),
    AFTER(null, "your last card was @"),
    MOSTLY(null, "at least half your cards are @");

    /** What a card prints before a sentence in place of an "if". */
    final @Nullable Term heading;

    private final Usage usage;
    private final String text;

    Situation(@Nullable Term heading, String text) {
        this.heading = heading;
        this.text = text;
        String id = Text.idOf(this);
        String example = "dmg 4; play 1, if " + id;
        usage = heading == null
                ? new Usage(Role.CONDITION, id, Slot.choice(Colour.ALL))
                        .help("Holds if " + text.replace("@", "this colour") + ".", example + " red")
                : new Usage(Role.CONDITION, id).help(heading.meaning, example);
    }

    static {
        RALLY.usage.sided();
    }

    @Override
    public Usage usage() {
        return usage;
    }

    @Override
    public boolean holds(Scene scene, boolean foe, int choice) {
        return scene.holds(this, foe, Colour.ALL.get(choice));
    }

    @Override
    public String text(boolean foe, int choice) {
        return foe
                ? "the enemy has half HP or less"
                : text.replace("@", Colour.ALL.get(choice).id());
    }
}
