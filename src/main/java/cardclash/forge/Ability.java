package cardclash.forge;

import java.util.List;

/** What enemies can do. In the wording, # stands for the ability's number and @ for its period in rounds. */
public enum Ability {
    ARMORED("Armored", Kind.PASSIVE, "🪖", "Every hit on it is # smaller."),
    ADAPTIVE_ARMOR(
            "Adaptive Armor",
            Kind.PASSIVE,
            "🧬",
            "After each card hit, it gains # armor against that card's type, up to " + Foe.MAX_ADAPTED + " per type."),
    PHASE_SHIFT("Phase Shift", Kind.PASSIVE, "🌗", "Hits on it are halved in even rounds."),
    IMMUNE(
            "Immune",
            Kind.PASSIVE,
            "🚫",
            "Cards of the shown waveform do nothing to it. The waveform is rolled each turn."),
    IMMUNE_TO_DECK(
            "Immune", Kind.PASSIVE, "🚫", "Cards of the waveform that your deck holds most of do nothing to it."),
    THORNS("Thorns", Kind.PASSIVE, "🌵", "Each hit on it, even the one that downs it, deals # back to you."),
    COUNTER(
            "Counter-Attack",
            Kind.PASSIVE,
            "🤺",
            "Each hit that leaves it standing deals # back to you, unless it is Frozen."),
    STARTS_SHIELDED("Starts Shielded", Kind.PASSIVE, "🛡️", "Enters combat with # shield."),
    FRENZY("Frenzy", Kind.PASSIVE, "💢", "At half HP or less, its attack is half as big again."),
    EMPOWER("Empower", Kind.PASSIVE, "📣", "The other enemies attack for +#."),
    DAMPEN("Dampen", Kind.PASSIVE, "🔉", "Your attacks get -# per hit."),
    ECHO_JAM("Echo Jam", Kind.PASSIVE, "🔇", "Echo does nothing, on damage or shield."),
    GRAVITY("Gravity", Kind.PASSIVE, "🪐", "Shield that you gain is halved."),
    TEMPO_DRAIN("Tempo Drain", Kind.PASSIVE, "⏬", "You lose # Tempo at End Turn, before any hit."),
    COMPILE("Compile", Kind.PASSIVE, "⏳", "Attacks for +# in every round divisible by @."),
    GLITCH_HUNGER(
            "Glitch Hunger",
            Kind.PASSIVE,
            "🦴",
            "Attacks for +# per Glitch in your draw pile, hand, played row and discard pile."),
    MIMIC(
            "Mimic",
            Kind.PASSIVE,
            "🎭",
            "Attunes to the type of your last play each turn. Attacks for +# if you play its attuned type."),
    DEVOUR_TIME(
            "Devour Time",
            Kind.PASSIVE,
            "⏰",
            "If you play " + Foe.DEVOUR_PLAYS + " or more cards in a turn, it gains # shield and its next attack gets +"
                    + Foe.DEVOUR_ATTACK + "."),
    VAMPIRIC("Vampiric", Kind.PASSIVE, "🧛", "After its attack, it heals #% of the HP that you lost to it."),
    ENRAGE("Enrage", Kind.UPKEEP, "😡", "After each action, its attacks get +# for the rest of the combat."),
    REGEN("Regen", Kind.UPKEEP, "💚", "After each action, it heals #."),
    MEND("Mend", Kind.UPKEEP, "🩹", "After each action, it heals every standing enemy #."),
    SHIELD_ALLIES("Shield Allies", Kind.UPKEEP, "🔰", "After each action, the other enemies gain # shield."),
    STATIC_PULSE("Static Pulse", Kind.UPKEEP, "🌩️", "After each action, you gain # Static."),
    INJECT(
            "Inject",
            Kind.UPKEEP,
            "💉",
            "After acting in a round divisible by @, it puts # Glitch in your discard pile."),
    INFECT(
            "Infect",
            Kind.UPKEEP,
            "🦠",
            "After acting in a round divisible by @, it puts a Curse that drains energy in your discard pile."),
    CURSE_HAND("Curse Hand", Kind.HEX, "🧿", "If it acted, it puts an unplayable Curse in your new hand."),
    OVERWRITE(
            "Overwrite",
            Kind.HEX,
            "✏️",
            "If it acted, Glitches replace # of the cards in your new hand, and count as drawn."),
    SCRAMBLE(
            "Sequence Scramble",
            Kind.HEX,
            "🔒",
            "If it acted, one slot of your new sequence is locked to the waveform that you hold fewest of."),
    DEATH_GLITCH("Death Glitch", Kind.DEATH, "🐞", "When killed, it puts # Glitch in your discard pile."),
    DEATH_STATIC("Death Static", Kind.DEATH, "🎇", "When killed, it gives you # Static."),
    SPLIT("Split", Kind.DEATH, "➗", "At half HP or less, it splits into two small enemies. That is not a kill."),
    REBOOT(
            "Reboot",
            Kind.DEATH,
            "🔁",
            "The first " + Foe.REBOOTS + " times that it is down, it returns with # HP (scaled to the floor) and +"
                    + Foe.REBOOT_REGEN + " Regen."),
    HEAL_ON_KILL(
            "Heal on Kill", Kind.DEATH, "🍖", "When another enemy is killed, it heals half of that enemy's max HP.");

    public static final List<Ability> ALL = List.of(values());

    /** When an ability works: while the enemy stands, after its move, on the player's new hand, or as it dies. */
    public enum Kind {
        PASSIVE,
        UPKEEP,
        HEX,
        DEATH
    }

    /** An ability as one enemy has it: its number, its period in rounds, and the floor from which it counts. */
    public record Use(Ability ability, int number, int period, int fromFloor) {
        Use every(int rounds) {
            return new Use(ability, number, rounds, fromFloor);
        }

        Use from(int floor) {
            return new Use(ability, number, period, floor);
        }

        /** "Armored 2". */
        public String label() {
            return ability.title + (ability.meaning.indexOf('#') >= 0 ? " " + number : "");
        }

        public String meaning() {
            String words = period == 1 ? ability.meaning.replace(" in a round divisible by @", "") : ability.meaning;
            return words.replace("# Glitch", number == 1 ? "a Glitch" : "# Glitches")
                    .replace("#", String.valueOf(number))
                    .replace("@", String.valueOf(period));
        }

        /** Whether it acts in this round. */
        public boolean isDue(int round) {
            return round % period == 0;
        }
    }

    private final String title;
    private final Kind kind;
    private final String art;
    private final String meaning;

    Ability(String title, Kind kind, String art, String meaning) {
        this.title = title;
        this.kind = kind;
        this.art = art;
        this.meaning = meaning;
    }

    public String title() {
        return title;
    }

    public Kind kind() {
        return kind;
    }

    public String art() {
        return art;
    }

    Use of(int number) {
        return new Use(this, number, 1, 1);
    }

    Use on() {
        return of(1);
    }
}
