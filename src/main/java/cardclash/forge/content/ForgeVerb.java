package cardclash.forge.content;

import cardclash.core.data.Text;
import cardclash.core.rule.Repeat;
import cardclash.core.rule.Role;
import cardclash.core.rule.Slot;
import cardclash.core.rule.Usage;
import cardclash.core.rule.Word;
import java.util.ArrayList;
import java.util.List;

/** What cards, relics and zones can do. The templates are those of {@link Sentences#numbered}. */
public enum ForgeVerb implements Linked {
    /** For cards alone, as is the next. */
    DMG("Deal # damage"),
    EXHAUST_THIS("Exhaust this card", Keyword.EXHAUST),
    SHIELD("Gain # shield", Concept.SHIELD),
    DRAW("Draw #"),
    DRAW_NEXT_TURN("Draw # more next turn"),
    HEAL("Heal # HP"),
    HEAL_ALL("You and every standing enemy heal # HP"),
    LOSE_HP("Lose # HP"),
    SACRIFICE("Lose # HP (never below 1)"),
    TEMPO("Gain # Tempo", Concept.TEMPO),
    STATIC("Gain # Static", Concept.STATIC),
    CALM("Lose # Static", Concept.STATIC),
    ENERGY("Gain # energy"),
    DRAIN("Lose # energy"),
    SPEND_STATIC("Turn every " + ForgeVerb.STATIC_PER_ENERGY + " Static into # energy", Concept.STATIC),
    CREDITS("Gain # credits"),
    GLITCH_DISCARD("Put {a Glitch|# Glitches} in your discard pile", Keyword.GLITCH),
    GLITCH_DRAW("Put {a Glitch|# Glitches} in your draw pile", Keyword.GLITCH),
    BOOST("Later Pulse attacks this turn get +# per hit"),
    EXTRA_DMG("Deal # extra damage at the next End Turn"),
    DISCOUNT_NEXT_TURN("Cards cost # less next turn"),
    AMPLIFY("This turn's Forge Burst is #% bigger", Concept.BURST),
    OVERCHARGE("Forge Bursts deal +# for the rest of this combat", Concept.BURST);

    public static final int STATIC_PER_ENERGY = 3;
    static final List<ForgeVerb> ALL = List.of(values());

    final String template;
    private final Usage usage;
    private final List<Topic> topics;

    ForgeVerb(String template, Topic... topics) {
        String id = Text.idOf(this);
        String help = Sentences.numbered(template, "N") + ".";
        usage = template.contains("#")
                ? new Usage(Role.EFFECT, id, Slot.AMOUNT).help(help, id + " 2").takes(clauses(Clause.FLAT))
                : new Usage(Role.EFFECT, id).help(help, "on drawn: " + id);
        this.template = template;
        this.topics = List.of(topics);
    }

    static {
        DMG.usage
                .help("Attacks at End Turn, and reads its amount then. An \"if\" is read at once.", "dmg 6")
                .takes(clauses(Clause.RANDOM, Clause.CASCADE, Clause.SPENDING));
        SHIELD.usage.takes(clauses(Clause.FLAT, Clause.LASTING));
        DISCOUNT_NEXT_TURN.usage.tunedAs("discount");
    }

    private static List<Word> clauses(Clause... own) {
        List<Word> all = new ArrayList<>(Repeat.ALL);
        all.add(Clause.AT_LEAST);
        all.addAll(List.of(own));
        return all;
    }

    @Override
    public Usage usage() {
        return usage;
    }

    @Override
    public List<Topic> topics() {
        return topics;
    }
}
