package cardclash.forge.content;

import cardclash.core.data.Text;
import cardclash.core.rule.Role;
import cardclash.core.rule.Slot;
import cardclash.core.rule.Usage;
import cardclash.core.rule.Word;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What enemies can do. In the meaning, # stands for its number, @ for its period in rounds, and $ for what it names. */
public enum Ability implements Linked {
    ARMORED("Armored", Kind.PASSIVE, "🪖", "Every hit on it is # smaller."),
    ADAPTIVE_ARMOR(
            "Adaptive Armor",
            Kind.PASSIVE,
            "🧬",
            "After each card hit, it gains # armor against that card's type, up to " + Ability.MAX_ADAPTED
                    + " per type."),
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
    STARTS_SHIELDED("Starts Shielded", Kind.PASSIVE, "🛡️", "Enters combat with # shield.", Concept.SHIELD),
    FRENZY("Frenzy", Kind.PASSIVE, "💢", "At half HP or less, its attack is half as big again."),
    EMPOWER("Empower", Kind.PASSIVE, "📣", "The other enemies attack for +#."),
    DAMPEN("Dampen", Kind.PASSIVE, "🔉", "Your attacks get -# per hit."),
    ECHO_JAM("Echo Jam", Kind.PASSIVE, "🔇", "Echo does nothing, on damage or shield.", Keyword.ECHO, Concept.SHIELD),
    GRAVITY("Gravity", Kind.PASSIVE, "🪐", "Shield that you gain is halved.", Concept.SHIELD),
    TEMPO_DRAIN("Tempo Drain", Kind.PASSIVE, "⏬", "You lose # Tempo at End Turn, before any hit.", Concept.TEMPO),
    COMPILE("Compile", Kind.PASSIVE, "⏳", "Attacks for +# in a round divisible by @."),
    GLITCH_HUNGER(
            "Glitch Hunger",
            Kind.PASSIVE,
            "🦴",
            "Attacks for +# per Glitch in your draw pile, hand, played row and discard pile.",
            Keyword.GLITCH),
    MIMIC(
            "Mimic",
            Kind.PASSIVE,
            "🎭",
            "Attunes to the type of your last play each turn. Attacks for +# if you play its attuned type."),
    DEVOUR_TIME(
            "Devour Time",
            Kind.PASSIVE,
            "⏰",
            "If you play " + Ability.DEVOUR_PLAYS
                    + " or more cards in a turn, it gains # shield and its next attack gets +" + Ability.DEVOUR_ATTACK
                    + ".",
            Concept.SHIELD),
    VAMPIRIC("Vampiric", Kind.PASSIVE, "🧛", "After its attack, it heals #% of the HP that you lost to it."),
    ENRAGE("Enrage", Kind.UPKEEP, "😡", "After each action, its attacks get +# for the rest of the combat."),
    REGEN("Regen", Kind.UPKEEP, "💚", "After each action, it heals #."),
    MEND("Mend", Kind.UPKEEP, "🩹", "After each action, it heals every standing enemy #."),
    SHIELD_ALLIES(
            "Shield Allies", Kind.UPKEEP, "🔰", "After each action, the other enemies gain # shield.", Concept.SHIELD),
    STATIC_PULSE("Static Pulse", Kind.UPKEEP, "🌩️", "After each action, you gain # Static.", Concept.STATIC),
    INJECT(
            "Inject",
            Kind.UPKEEP,
            "💉",
            "After acting in a round divisible by @, it puts {a Glitch|# Glitches} in your discard pile.",
            Keyword.GLITCH),
    INFECT(
            "Infect",
            Kind.UPKEEP,
            "🦠",
            "After acting in a round divisible by @, it puts $ in your discard pile.",
            "card",
            "malware"),
    CURSE_HAND("Curse Hand", Kind.HEX, "🧿", "If it acted, it puts $ in your new hand.", "card", "corrupted-signal"),
    OVERWRITE(
            "Overwrite",
            Kind.HEX,
            "✏️",
            "If it acted, Glitches replace # of the cards in your new hand, and count as drawn.",
            Keyword.GLITCH),
    SCRAMBLE(
            "Sequence Scramble",
            Kind.HEX,
            "🔒",
            "If it acted, one slot of your new sequence is locked to the waveform that you hold fewest of. A Wildcard does not fill it."),
    DEATH_GLITCH(
            "Death Glitch",
            Kind.DEATH,
            "🐞",
            "When killed, it puts {a Glitch|# Glitches} in your discard pile.",
            Keyword.GLITCH),
    DEATH_STATIC("Death Static", Kind.DEATH, "🎇", "When killed, it gives you # Static.", Concept.STATIC),
    SPLIT(
            "Split",
            Kind.DEATH,
            "✂️",
            "At half HP or less, it splits into two enemies ($). That is not a kill.",
            "enemy",
            "half-splitter"),
    REBOOT(
            "Reboot",
            Kind.DEATH,
            "🔁",
            "The first " + Ability.REBOOTS + " times that it is down, it returns with # HP (scaled to the floor) and +"
                    + Ability.REBOOT_REGEN + " Regen."),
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

    /**
     * An ability as one enemy has it.
     *
     * @param period it acts in rounds divisible by this
     * @param junk the card that it creates, if it names one
     * @param spawn what it splits into
     */
    public record Use(
            Ability ability,
            int number,
            int period,
            int fromFloor,
            @Nullable Card junk,
            @Nullable Enemy spawn) {
        public Use withNumber(int present) {
            return new Use(ability, present, period, fromFloor, junk, spawn);
        }

        /** Its number, if the ability has one. */
        public String figure() {
            return ability.meaning.contains("#") ? " " + number : "";
        }

        /** "Armored 2". */
        public String label() {
            return ability.title + figure();
        }

        public String meaning() {
            return ability.meaning(String.valueOf(number), period)
                    .replace("$", junk != null ? junk.name() : spawn != null ? spawn.name() : "");
        }

        /** The words behind its meaning, for the glossary. */
        public List<Word> words() {
            List<Word> words = junk == null ? new ArrayList<>() : junk.words();
            words.add(ability);
            return words;
        }

        /** Whether it acts in this round. */
        public boolean isDue(int round) {
            return round % period == 0;
        }
    }

    public static final int MAX_ADAPTED = 6;
    public static final int DEVOUR_PLAYS = 5;
    public static final int DEVOUR_ATTACK = 3;
    public static final int REBOOTS = 2;
    public static final int REBOOT_REGEN = 2;

    private static final String PERIOD = " in a round divisible by @";

    private final String title;
    private final Kind kind;
    private final String art;
    private final String meaning;
    private final Usage usage;
    private final List<Topic> topics;

    Ability(String title, Kind kind, String art, String meaning, Topic... topics) {
        this(
                title,
                kind,
                art,
                meaning,
                List.of(topics),
                meaning.contains("#") ? List.of(Slot.number(1, Slot.MOST)) : List.of(),
                " 2");
    }

    /** One that names an entry of some kind, such as the example. */
    Ability(String title, Kind kind, String art, String meaning, String named, String example) {
        this(title, kind, art, meaning, List.of(), List.of(Slot.id(named)), " " + example);
    }

    Ability(String title, Kind kind, String art, String meaning, List<Topic> topics, List<Slot> slots, String example) {
        this.title = title;
        this.kind = kind;
        this.art = art;
        this.meaning = meaning;
        this.topics = topics;
        String id = Text.idOf(this);
        boolean periodic = kind == Kind.UPKEEP || kind == Kind.HEX || meaning.contains(PERIOD);
        String help = Sentences.numbered(meaning.replace(PERIOD, ""), "N")
                .replace(" ($)", "")
                .replace("$", "this card");
        usage = new Usage(Role.KEYWORD, id, slots.toArray(new Slot[0]))
                .help(help, slots.isEmpty() ? id : id + example)
                .takes(periodic ? List.of(Clause.EVERY, Clause.FROM_FLOOR) : List.of(Clause.FROM_FLOOR));
    }

    @Override
    public Usage usage() {
        return usage;
    }

    @Override
    public List<Topic> topics() {
        return topics;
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

    private String meaning(String number, int period) {
        String words = period == 1
                ? meaning.replace(PERIOD, "")
                : meaning.contains(PERIOD) ? meaning : meaning + " Only" + PERIOD + ".";
        return Sentences.numbered(words, number).replace("@", String.valueOf(period));
    }
}
