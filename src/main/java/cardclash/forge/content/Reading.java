package cardclash.forge.content;

import cardclash.core.data.Text;
import cardclash.core.rule.Role;
import cardclash.core.rule.Usage;
import cardclash.core.rule.Value;
import java.util.List;

/** What amounts can read in a fight. */
public enum Reading implements Value<Combat>, Linked {
    HP("your HP", ""),
    MISSING_HP("your missing HP", ""),
    SHIELD("your shield", "", Concept.SHIELD),
    TEMPO("your Tempo", "Tempo", Concept.TEMPO),
    STATIC("your Static", "Static", Concept.STATIC),
    ENERGY("your energy", "energy left"),
    HAND("the number of cards in hand", "card in hand"),
    HAND_GLITCHES("the number of Glitches in hand", "Glitch in hand", Keyword.GLITCH),
    PLAYED_TURN("the number of cards played this turn", "card played this turn"),
    TYPES_PLAYED("the number of types played this turn", "type played this turn"),
    PAIRS("the number of pairs of same-type cards played", "pair of same-type cards played"),
    EXHAUSTED("the number of cards in your exhaust pile", "card in your exhaust pile", Keyword.EXHAUST),
    BURSTS("the number of Forge Bursts this combat", "Forge Burst this combat", Concept.BURST),
    STREAK("your streak", "turn of your streak", Concept.STREAK),
    LAST_ATTACKS("last round's enemy attacks", ""),
    ENEMIES("the number of standing enemies", "standing enemy"),
    ROUND("the round's number", "");

    /** Those that an attack can use up. */
    static final List<Reading> SPENDABLE = List.of(SHIELD, TEMPO, STATIC, ENERGY, HAND_GLITCHES);

    private final Usage usage;
    private final String text;
    private final String each;
    private final List<Topic> topics;

    Reading(String text, String each, Topic... topics) {
        String id = Text.idOf(this);
        usage = new Usage(Role.VALUE, id).help(Text.capitalised(text) + ".", "dmg 2 + 1 per " + id);
        this.text = text;
        this.each = each;
        this.topics = List.of(topics);
    }

    static {
        PLAYED_TURN.usage.tunedAs("cardsPlayed");
    }

    @Override
    public Usage usage() {
        return usage;
    }

    @Override
    public List<Topic> topics() {
        return topics;
    }

    @Override
    public int read(Combat combat, boolean foe) {
        return combat.read(this);
    }

    @Override
    public String text(boolean foe) {
        return text;
    }

    @Override
    public String each(boolean foe) {
        return each;
    }
}
