package cardclash.auto.content;

import cardclash.core.data.Text;
import cardclash.core.rule.Help;
import cardclash.core.rule.Role;
import cardclash.core.rule.Slot;
import cardclash.core.rule.Usage;
import cardclash.core.rule.Word;
import java.util.List;

/** A mark on a card, or on a charm for its card. In its text, "@" is the option written after it. */
public enum Keyword implements Word {
    FOLLOWS(
            "dmg 7; Follows red",
            "It is drawn right after the topmost other card of this colour.",
            "drawn after a @ card",
            Slot.choice(Colour.ALL)),
    LEADS(
            "might 2; Leads red",
            "It is drawn right before the topmost other card of this colour.",
            "drawn before a @ card",
            Slot.choice(Colour.ALL)),
    REFLEX(
            "dmg 3; Reflex heal",
            "It is cast from either pile, once a turn, after this has happened.",
            "plays itself once per turn when you @",
            Slot.choice(BattleMoment.REFLEXES)),
    ONCE("play 1; Once", "Its later plays in a turn do nothing.", "once per turn"),
    ENDLESS("dmg 4; Endless", "It can be upgraded again and again.", "upgrades without limit"),
    FIRE("burn 2; Fire", Term.FIRE.meaning, "[Fire]"),
    WIND_UP(
            "wind-up big-punch",
            "In an enemy's deck it is chained to this card, if that comes next in the cycle.",
            "winding up…",
            Slot.id("card")),
    TRASH("dmg 7; Trash", Term.TRASH.meaning, "[Trash]"),

    LEFT_OUT("left-out", "Keeps its card out of battles.", "is left out of the battle deck"),
    ON_TOP("on-top", "Its card starts each draw pile.", "is arranged on top"),
    AT_BOTTOM("at-bottom", "Its card ends each draw pile.", "is arranged at the bottom"),
    UNTRASH("untrash", "Takes Trash off its card. Its shop opens only to a deck with Trash.", "loses [Trash]"),
    DUPLICATE(
            "duplicate",
            "Its card enters battles twice.",
            "the battle deck gets a copy of the card, with its other charm");

    /** In the order of their sentences. */
    static final List<Keyword> OF_CARDS = List.of(values()).subList(0, LEFT_OUT.ordinal());

    static final List<Keyword> OF_CHARMS = List.of(values()).subList(TRASH.ordinal(), values().length);

    final String text;
    private final Usage usage;

    Keyword(String example, @Help String help, String text, Slot... slots) {
        usage = new Usage(Role.KEYWORD, Text.idOf(this), slots).help(help, example);
        this.text = text;
    }

    @Override
    public Usage usage() {
        return usage;
    }

    boolean excludes(Word other) {
        return switch (this) {
            case FOLLOWS -> other == LEADS;
            case LEADS -> other == FOLLOWS;
            case ON_TOP -> other == AT_BOTTOM;
            case AT_BOTTOM -> other == ON_TOP;
            case TRASH -> other == UNTRASH;
            case UNTRASH -> other == TRASH;
            default -> false;
        };
    }
}
