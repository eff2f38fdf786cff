package cardclash.forge.content;

import cardclash.core.data.Text;
import cardclash.core.rule.Repeat;
import cardclash.core.rule.Role;
import cardclash.core.rule.Slot;
import cardclash.core.rule.Usage;
import java.util.List;

/** A word that a card prints by name. Those with no title are rules that the card spells out. */
public enum Keyword implements Linked, Topic {
    INNATE(Scope.HELD, "Innate", "Starts every combat in your hand."),
    WILDCARD(Scope.PLAYED, "Wildcard", "Fills any sequence slot that is not locked."),
    MODAL(Scope.DERIVED, "Modal", "You pick one of its effects as you play it."),
    VOLATILE(Scope.DERIVED, "Volatile", "Its numbers are rolled each time that you play it."),
    AOE(Scope.FACE, "AOE", "Reaches every standing enemy, left to right."),
    ECHO(Scope.FACE, "Echo", "Its damage and shield are half as big again."),
    MULTIHIT(
            Scope.HIT,
            "Multihit",
            "Lands # separate hits; bonuses and armor count on each.",
            Slot.number(1, Repeat.MOST)),
    GROWING(Scope.HIT, "Growing", "+# damage for each earlier play of this very card this combat.", Slot.NUMBER),
    PIERCING(Scope.HIT, "Piercing", "Armor does not reduce it. Shield still does."),
    RICOCHET(Scope.HIT, "Ricochet", "Another random standing enemy takes a hit half as big."),
    LEECH(Scope.HIT, "Leech", "You heal #% of the total damage it dealt.", Slot.NUMBER),
    SIPHON(Scope.AFFLICTION, "Siphon", "Moves up to # of the target's shield to you.", Slot.AMOUNT),
    STABILIZE(
            Scope.EFFECT,
            "Stabilize",
            "Purges up to {1 Glitch|# Glitches} from your discard pile, oldest first. They are gone for this combat, not exhausted.",
            Slot.AMOUNT),
    VULNERABLE(Scope.AFFLICTION, "Vulnerable", "Hits on it are 50% bigger for " + Keyword.ROUNDS, Slot.AMOUNT),
    WEAK(Scope.AFFLICTION, "Weak", "Its attacks are 25% smaller for " + Keyword.ROUNDS, Slot.AMOUNT),
    MARKED(Scope.AFFLICTION, "Marked", "Hits on it get +5 for " + Keyword.ROUNDS, Slot.AMOUNT),
    BLEED(
            Scope.AFFLICTION,
            "Bleed",
            "Loses # HP as each of your next two End Turns begins. Nothing alters or blocks this.",
            Slot.AMOUNT),
    FREEZE(Scope.AFFLICTION, "Freeze", "Frozen: it misses its next action."),
    CHAIN(Scope.PLAYED, "Chain", "Your next card of this type this turn is 1 cheaper."),
    RETAIN(Scope.HELD, "Retain", "If you do not play it, you keep it. It takes the place of a draw."),
    SUSTAIN(Scope.PLAYED, "Sustain", "After you play it, it is back in hand next turn. It takes the place of a draw."),
    ETHEREAL(Scope.HELD, "Ethereal", "Exhausted if still in your hand when the turn ends."),
    EXHAUST(Scope.PLAYED, "Exhaust", "Once played, it sits out the rest of this combat."),
    GLITCH(Scope.HELD, "Glitch", "A junk card that clutters your piles. Stabilize purges it."),
    CURSE(Scope.HELD, "Curse", "A junk card that effects naming Glitches leave alone."),
    UNPLAYABLE(Scope.HELD, "", "Unplayable."),
    REPEATS(Scope.PLAYED, "", "Repeats your previous card this turn."),
    FILLS_TWO(Scope.PLAYED, "", "Also fills the next slot, unless it is locked."),
    EMPTIES_STATIC(Scope.HIT, "", "Empties your Static."),
    BONUS_TURN(Scope.PLAYED, "", "Take a bonus turn after this one.");

    /** What a keyword acts on, which decides where it may be written. */
    enum Scope {
        /** The whole card, played or not. */
        HELD,
        /** The whole card, once it is played. */
        PLAYED,
        /** The effects beside it, be they a card's or a mode's. */
        FACE,
        /** The damage beside it. */
        HIT,
        /** It is an effect on the player. */
        EFFECT,
        /** It is an effect on enemies, at End Turn. */
        AFFLICTION,
        /** It is never written, but follows from the rule. */
        DERIVED
    }

    public static final List<Keyword> ALL = List.of(values());

    /** The statuses that an enemy can have. */
    public static final List<Keyword> STATUSES = List.of(VULNERABLE, WEAK, MARKED, BLEED, FREEZE);

    /** Stands for a number that is not known in advance. */
    static final int VARIES = Integer.MAX_VALUE;

    private static final String ROUNDS = "{this round|# rounds, this one included}.";

    final Scope scope;
    private final String title;
    private final String meaning;
    private final Usage usage;

    Keyword(Scope scope, String title, String meaning, Slot... slots) {
        this.scope = scope;
        this.title = title;
        this.meaning = meaning;
        String id = Text.idOf(this);
        boolean effect = scope == Scope.EFFECT || scope == Scope.AFFLICTION;
        String example =
                (scope == Scope.HIT || scope == Scope.FACE ? "dmg 6; " : "") + id + (slots.length > 0 ? " 2" : "");
        usage = new Usage(effect ? Role.EFFECT : Role.KEYWORD, id, slots)
                .help(Sentences.numbered(meaning, "N"), example);
    }

    @Override
    public Usage usage() {
        return usage;
    }

    @Override
    public List<Topic> topics() {
        return List.of(this == EMPTIES_STATIC ? Concept.STATIC : this == BONUS_TURN ? Concept.BONUS_TURN : this);
    }

    @Override
    public String title() {
        return title;
    }

    /** Whether the glossary lists it, rather than the card spelling it out. */
    public boolean isTerm() {
        return !title.isEmpty();
    }

    /** "Bleed 3". */
    public String label(int number) {
        return usage.slots().isEmpty() || number == VARIES
                ? title
                : title + " " + (isAll(number) ? "all" : String.valueOf(number));
    }

    public String meaning(int number) {
        if (number == VARIES || isAll(number)) {
            String general = Sentences.numbered(meaning, "N");
            return number == VARIES ? general : general.replace("up to N", "all");
        }
        return Sentences.numbered(meaning, number);
    }

    public boolean canBeSilenced() {
        return isTerm() && scope != Scope.DERIVED;
    }

    String text(int number) {
        return isTerm() ? label(number) + "." : meaning;
    }

    private boolean isAll(int number) {
        return this == STABILIZE && number >= Slot.MOST;
    }
}
