package cardclash.auto.content;

import cardclash.core.rule.Amount;
import cardclash.core.rule.Condition;
import cardclash.core.rule.Help;
import cardclash.core.rule.Phrase;
import cardclash.core.rule.Repeat;
import cardclash.core.rule.Role;
import cardclash.core.rule.Slot;
import cardclash.core.rule.Usage;
import cardclash.core.rule.Word;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A change to a hit, to the number of passes, or to the card once it is played. It counts while its condition holds. */
public record Clause(
        Kind kind,
        Amount<Scene> amount,
        boolean forever,
        @Nullable Condition<Scene> condition) {
    /** The first five change one effect's hits after a comma, and all of a card's as a part of their own. */
    public enum Kind implements Word {
        ADD("add", "dmg 4, add 3 if rally", "Adds to each hit.", Slot.amount(-Slot.MOST, Slot.MOST)),
        MUL("mul", "dmg 4, mul 2 if rally", "Multiplies each hit, with its bonuses.", Slot.AMOUNT),
        CRIT("crit", "dmg 4, crit if dodge", "Each hit deals double damage."),
        STEAL("steal", "dmg 6, steal 50", "Heals this percent of the damage dealt, or all.", Slot.NUMBER.or(100)),
        MISS("miss", "dmg 18, miss if hp > foe.hp", "Each hit misses."),
        REPEAT("repeat", "heal 4; repeat 1 if momentum", Term.REPEAT.meaning, Slot.AMOUNT),
        GROW(
                "grow",
                "dmg 4, grow 2 forever",
                "Each play adds to the amount, for the battle or \"forever\".",
                Slot.AMOUNT,
                Slot.flag("forever")),
        GROW_DOUBLE("grow x2", "dmg 3, grow x2", "Each play doubles the amount.", Slot.flag("forever")),
        GROW_TIMES(
                "grow-times",
                "heal 4, grow-times 1",
                "Each play adds to the times.",
                Slot.AMOUNT,
                Slot.flag("forever"));

        private final Usage usage;

        Kind(String id, String example, @Help String help, Slot... slots) {
            usage = new Usage(Role.CLAUSE, id, slots).help(help, example).conditional(true);
        }

        static List<Kind> upTo(Kind last) {
            return List.of(values()).subList(0, last.ordinal() + 1);
        }

        /** All that may follow an effect. */
        static List<Word> ofEffect(boolean hits, boolean hasAmount) {
            List<Word> words = new ArrayList<>(List.of(Repeat.TIMES));
            words.addAll(hits ? upTo(MISS) : List.of());
            words.addAll(hasAmount ? List.of(GROW, GROW_DOUBLE, GROW_TIMES, Fade.FADE) : List.of(GROW_TIMES));
            return words;
        }

        @Override
        public Usage usage() {
            return usage;
        }

        public boolean shapesHits() {
            return ordinal() < REPEAT.ordinal();
        }

        public boolean grows() {
            return ordinal() > REPEAT.ordinal();
        }
    }

    /** The clauses among these phrases. */
    static List<Clause> among(List<Phrase<Scene>> phrases) {
        List<Clause> clauses = new ArrayList<>();
        for (Phrase<Scene> phrase : phrases) {
            if (phrase.word() instanceof Kind kind) {
                clauses.add(new Clause(kind, phrase.amount(), phrase.flag(), phrase.condition()));
            }
        }
        return clauses;
    }
}
