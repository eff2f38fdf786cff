package cardclash.forge.content;

import cardclash.core.data.Identified;
import cardclash.core.data.Text;
import cardclash.core.rule.Role;
import cardclash.core.rule.Slot;
import cardclash.core.rule.Usage;
import cardclash.core.rule.Word;
import java.util.List;

/** What an event's choice can do: what it promises, and what it reports. # is a number, and $ a card. */
public enum EventVerb implements Word, Identified {
    CREDITS("Gain # credits.", "You gain # credits.", " 40..60", Slot.AMOUNT),
    GAMBLE(
            "$% chance to win # credits.",
            "Luck is with you. You gain # credits.", " 100, chance 50", Slot.number(1, Slot.MOST)),
    PAY("Pay # credits.", "You pay # credits.", " 30", Slot.NUMBER),
    HEAL("Heal # HP.", "You heal # HP.", " 10", Slot.NUMBER),
    HEAL_PERCENT("Heal #% of max HP.", "You heal # HP.", " 30", Slot.number(0, 100)),
    LOSE_HP("Lose # HP.", "You lose # HP.", " 5", Slot.NUMBER),
    MAX_HP("Gain # max HP and # HP.", "Your max HP rises to #.", " 3", Slot.NUMBER),
    STATIC("Gain # Static.", "Your Static is now #.", " 2", Slot.NUMBER),
    CLEAR_STATIC("Static drops to 0.", "Your Static is now #.", ""),
    REMOVE_CHOSEN("Remove a card of your choice.", "$ leaves your deck.", ""),
    UPGRADE_RANDOM("Upgrade a random card.", "$ is upgraded.", ""),
    GAIN_RANDOM("Gain a random $ card.", "$ joins your deck.", " rare", Slot.choice(Rarity.OFFERED)),
    GAIN_ONE_OF("Gain $.", "$ joins your deck.", " malware static-burst", Slot.ids("card")),
    UPGRADE_CHOSEN("Upgrade a card of your choice.", "$ is upgraded.", ""),
    COPY_CHOSEN("Copy a card of your choice.", "A second $ joins your deck.", ""),
    GAIN_RELIC("Gain a random $ relic.", "$ is yours.", " rare", Slot.choice(Rarity.OFFERED)),
    LOSE_MAX_HP("Lose # max HP.", "Your max HP falls to #.", " 4", Slot.NUMBER);

    public static final List<EventVerb> ALL = List.of(values());

    final String promise;
    final String report;
    private final Usage usage;

    EventVerb(String promise, String report, String example, Slot... slots) {
        this.promise = promise;
        this.report = report;
        String id = Text.idOf(this);
        usage = new Usage(Role.EFFECT, id, slots)
                .help(Sentences.numbered(promise, "N"), id + example)
                .conditional(false);
    }

    static {
        GAMBLE.usage
                .takes(List.of(Clause.CHANCE))
                .help("May win N credits; the odds are even unless given.", GAMBLE.usage.example());
        GAIN_RANDOM.usage.help("Gain a random card of this rarity.", GAIN_RANDOM.usage.example());
        GAIN_RELIC.usage.help("Gain a random relic of this rarity.", GAIN_RELIC.usage.example());
        GAIN_ONE_OF.usage.help("Gain one of these cards, at random.", GAIN_ONE_OF.usage.example());
    }

    @Override
    public Usage usage() {
        return usage;
    }

    @Override
    public String id() {
        return usage.id();
    }

    /** Whether a player may be unable to take it. */
    boolean hasNeed() {
        return switch (this) {
            case PAY, LOSE_HP, LOSE_MAX_HP, REMOVE_CHOSEN, UPGRADE_RANDOM, UPGRADE_CHOSEN, GAIN_RELIC -> true;
            default -> false;
        };
    }

    /** Whether the player must also name a card of the deck. */
    boolean needsCard() {
        return this == REMOVE_CHOSEN || this == UPGRADE_CHOSEN || this == COPY_CHOSEN;
    }
}
