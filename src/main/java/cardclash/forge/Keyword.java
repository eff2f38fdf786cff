package cardclash.forge;

import java.util.List;

/** A word on a card. In the meaning, # stands for its number. The last few are rules that the card spells out. */
public enum Keyword {
    INNATE("Innate", "Starts every combat in your hand."),
    WILDCARD("Wildcard", "Fills any sequence slot that is not locked."),
    MODAL("Modal", "You pick one of its effects as you play it."),
    VOLATILE("Volatile", "Its numbers are rolled as you play it."),
    AOE("AOE", "Reaches every standing enemy, left to right."),
    ECHO("Echo", "Its damage and shield are half as big again."),
    MULTIHIT("Multihit", "Lands # separate hits; bonuses and armor count on each."),
    GROWING("Growing", "+# damage for each earlier play of this very card this combat."),
    PIERCING("Piercing", "Armor does not reduce it. Shield still does."),
    RICOCHET("Ricochet", "Another random standing enemy takes a hit half as big."),
    LEECH("Leech", "You heal #% of the total damage it dealt."),
    SIPHON("Siphon", "Moves up to # of the target's shield to you."),
    STABILIZE(
            "Stabilize",
            "Purges up to # Glitches from your discard pile, oldest first. They are gone for this combat, not exhausted."),
    VULNERABLE("Vulnerable", "Hits on it are 50% bigger for # rounds, this one included."),
    WEAK("Weak", "Its attacks are 25% smaller for # rounds, this one included."),
    MARKED("Marked", "Hits on it get +5 for # rounds, this one included."),
    BLEED("Bleed", "Loses # HP as each of your next two End Turns begins. Nothing alters or blocks this."),
    FREEZE("Freeze", "Frozen: it misses its next action."),
    CHAIN("Chain", "Your next card of this type this turn is 1 cheaper."),
    RETAIN("Retain", "If you do not play it, you keep it. It takes the place of a draw."),
    SUSTAIN("Sustain", "After you play it, it is back in hand next turn. It takes the place of a draw."),
    ETHEREAL("Ethereal", "Exhausted if still in your hand when the turn ends."),
    EXHAUST("Exhaust", "Once played, it sits out the rest of this combat."),
    GLITCH("Glitch", "A junk card that clutters your piles. Stabilize purges it."),
    CURSE("Curse", "A junk card that effects naming Glitches leave alone."),

    UNPLAYABLE("", "Unplayable."),
    REPEATS("", "Repeats your previous card this turn."),
    FILLS_TWO("", "Also fills the next slot, unless it is locked."),
    EMPTIES_STATIC("", "Empties your Static."),
    KEEPS_SHIELD("", "What is left of this shield lasts one more round."),
    BONUS_TURN("", "Take a bonus turn after this one.");

    public static final List<Keyword> ALL = List.of(values());

    static {
        if (ALL.size() > Integer.SIZE) {
            throw new IllegalStateException("Card keeps its keywords in the bits of an int");
        }
    }

    /** The statuses that an enemy can have. */
    public static final List<Keyword> STATUSES = List.of(VULNERABLE, WEAK, MARKED, BLEED, FREEZE);
    /** A keyword's number when it reaches everything, as in "Stabilize all". */
    static final int ALL_OF_THEM = 999;

    private final String title;
    private final String meaning;

    Keyword(String title, String meaning) {
        this.title = title;
        this.meaning = meaning;
    }

    public String title() {
        return title;
    }

    /** Whether the glossary lists it, rather than the card spelling it out. */
    public boolean isTerm() {
        return !title.isEmpty();
    }

    public boolean hasNumber() {
        return meaning.indexOf('#') >= 0;
    }

    /** "Bleed 3". */
    public String label(int number) {
        return hasNumber() ? title + " " + (number == ALL_OF_THEM ? "all" : String.valueOf(number)) : title;
    }

    /** The rule, with the given text in place of its number. */
    public String meaning(String number) {
        String counted = number.equals("1")
                ? meaning.replace("# Glitches", "# Glitch").replace("# rounds, this one included", "this round")
                : meaning;
        return counted.replace("up to #", number.equals("all") ? "#" : "up to #")
                .replace("#", number);
    }

    String text(int number) {
        return isTerm() ? label(number) + "." : meaning;
    }

    boolean canBeSilenced() {
        return isTerm() && this != MODAL && this != VOLATILE;
    }
}
