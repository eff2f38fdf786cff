package cardclash.auto.content;

import cardclash.core.data.Text;
import cardclash.core.rule.Help;
import cardclash.core.rule.Role;
import cardclash.core.rule.Slot;
import cardclash.core.rule.Usage;
import cardclash.core.rule.Word;
import java.util.List;

/** What an effect does. Its two templates are for the caster and for the foe; "@" is the status or card it names. */
public enum Effect implements Word {
    DMG(
            "dmg 6",
            "Deals damage. From a card or potion it is a hit; any other ignores armor.",
            "take {damage}",
            "deal {damage}",
            Slot.AMOUNT),
    HEAL("heal 4", "Restores HP, even past the maximum.", "gain {HP}", "enemy gains {HP}", Slot.AMOUNT),
    PLAY(
            "play 1",
            "Plays more cards this turn, or next turn if this one is the other side's.",
            "play {another card|cards}",
            "enemy plays {another card|cards}",
            Slot.AMOUNT),
    SET(
            "set armor 0",
            "Sets a status to so many stacks.",
            "set your @ to {}",
            "set the enemy's @ to {}",
            Slot.choice(Status.ALL),
            Slot.AMOUNT),
    SET_HP(
            "set hp 50% max-hp",
            "Sets HP, to 1 at least. That is neither damage nor healing.",
            "set your HP to {}",
            "set the enemy's HP to {}",
            Slot.AMOUNT),
    TRASH(
            "trash 2",
            "Draws cards into the trash pile.",
            "you [trash] {1 card|cards}",
            "enemy [trashes|trash] {1 card|cards}",
            Slot.AMOUNT),
    CREATE(
            "create shiv 2",
            "Shuffles new cards into the draw pile, for this battle.",
            "add {1 @|@s} to your draw pile",
            "add {1 @|@s} to the enemy's draw pile",
            Slot.id("card"),
            Slot.AMOUNT),
    RANDOM_BUFF("random-buff 2", Term.BUFF.meaning, "gain {@ [buff]}", "enemy gains {@ [buff]}", Slot.AMOUNT),
    RANDOM_DEBUFF("random-debuff 2", Term.DEBUFF.meaning, "gain {@ [debuff]}", "apply {@ [debuff]}", Slot.AMOUNT),
    CLEANSE("cleanse", "Removes every status.", "remove all your statuses", "remove all the enemy's statuses"),
    SHUFFLE(
            "shuffle",
            "Shuffles the draw and discard piles together.",
            "shuffle your deck",
            "shuffle the enemy's deck"),
    END("dmg 9; end", "No more cards are drawn this turn.", "end your turn", "end the enemy's turn"),
    NEXT(
            "next(crit)",
            "The next attack gains this, once however often it was readied.",
            "your next attack gains @",
            "the enemy's next attack gains @",
            Slot.RULE),
    CAST(
            "cast top-attack",
            "Plays cards now, for no plays. A card that was cast casts nothing itself.",
            "play @",
            "",
            Slot.choice(Cast.ALL)),

    /** Each {@link Status} is a word for this. */
    STATUS("", "", "gain {@}", "apply {@}");

    static final List<Effect> WRITTEN = List.of(values()).subList(0, STATUS.ordinal());

    private final Usage usage;
    private final String own;
    private final String foes;

    Effect(String example, @Help String help, String own, String foes, Slot... slots) {
        String id = Text.idOf(this).replace("set-", "set ");
        usage = new Usage(Role.EFFECT, id, slots)
                .help(help, example)
                .takes(Clause.Kind.ofEffect(id.equals("dmg"), List.of(slots).contains(Slot.AMOUNT)));
        if (!foes.isEmpty()) {
            usage.sided();
        }
        this.own = own;
        this.foes = foes;
    }

    @Override
    public Usage usage() {
        return usage;
    }

    String template(boolean onFoe) {
        return onFoe ? foes : own;
    }
}
