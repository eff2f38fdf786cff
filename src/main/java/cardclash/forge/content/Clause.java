package cardclash.forge.content;

import cardclash.core.data.Text;
import cardclash.core.rule.Help;
import cardclash.core.rule.Phrase;
import cardclash.core.rule.Role;
import cardclash.core.rule.Slot;
import cardclash.core.rule.Usage;
import cardclash.core.rule.Word;

/** The words that alter the word before them. */
enum Clause implements Word {
    AT_LEAST("The amount is never less than this.", "shield last-attacks, at-least 5", Slot.NUMBER),
    RANDOM("Each hit goes to a random enemy.", "dmg 4, random, times 3"),
    CASCADE("The next two enemies take two thirds and one third of it.", "dmg 12, cascade"),
    SPENDING("Reads its value as the card is played, and uses that up.", "dmg 4 per energy, spending"),
    LASTING("What is left of the shield lasts one more round.", "shield 9, lasting"),
    FLAT("More copies of the relic do not multiply it.", "on burst: heal 2, flat"),
    TYPE("Only for cards of this type.", "discount 1, type sine", Slot.choice(Wave.ALL)),
    FIRST_OF_TYPE("Only for a turn's first card of its type.", "discount 1, first-of-type"),
    FIRST_CARD("Only for a turn's first card.", "free, first-card"),
    EVERY("Only in rounds divisible by this.", "inject 1, every 2", Slot.number(1, 99)),
    FROM_FLOOR("Only from this floor on.", "armored 2, from-floor 6", Slot.number(1, 99)),
    CHANCE(
            "Its chance in percent. Those of moves are scaled to add up to 100.",
            "attack 3, chance 100",
            Slot.number(1, 100));

    private final Usage usage;

    Clause(@Help String help, String example, Slot... slots) {
        usage = new Usage(Role.CLAUSE, Text.idOf(this), slots).help(help, example);
    }

    static {
        EVERY.usage.tunedWithSuffix("Every");
    }

    @Override
    public Usage usage() {
        return usage;
    }

    boolean isOn(Phrase<Combat> phrase) {
        return phrase.clause(this) != null;
    }

    int numberOn(Phrase<Combat> phrase, int otherwise) {
        Phrase<Combat> clause = phrase.clause(this);
        return clause == null ? otherwise : clause.amount().plain();
    }
}
