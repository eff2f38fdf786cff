package cardclash.forge.content;

import cardclash.core.pack.Entry;
import cardclash.core.pack.Field;
import cardclash.core.pack.Kind;
import cardclash.core.pack.Tunables;
import cardclash.core.playbook.Rating;
import cardclash.core.rule.Mistake;
import cardclash.core.rule.Rule;
import cardclash.core.rule.Vocabulary;
import java.util.ArrayList;
import java.util.List;

/** Reads [relic] and [zone] sections, which use the same words. */
final class RelicReader {
    private static final Vocabulary<Combat> WORDS = fightWords("relics and zones")
            .words(Stat.ALL)
            .moments(ForgeMoment.ALL.subList(ForgeMoment.START.ordinal(), ForgeMoment.ALL.size()))
            .effectsNeedTrigger();

    private static final Field<String> ART = Kind.art("🔮");
    private static final Field<Rarity> RARITY = Field.choice(
                    "rarity",
                    List.of(Rarity.COMMON, Rarity.UNCOMMON, Rarity.RARE, Rarity.CURSED, Rarity.BOSS, Rarity.RIG),
                    "A run starts with a common one. Those of bosses and rigs are never sold.")
            .or("common");
    private static final Field<Integer> PRICE =
            Field.number("price", 0, 999, "What the shop asks.").or("120");
    private static final Field<Integer> MAX =
            Field.number("max", 1, 9, "How many copies a player may own.").or("1");
    private static final Field<Rule<Combat>> RULE = Field.rule("rule", WORDS, "What one copy does.");
    private static final Field<String> NOT_WITH = Field.id(
                    "not-with", "relic", "A relic that its owner is not offered.")
            .or("");
    static final Kind RELIC = Kind.entry(
            "relic", ART, RARITY, PRICE, MAX, RULE, NOT_WITH, Notice.ARCHETYPES, Rating.ROLE, Tunables.FIRST_NAME);

    private static final Field<String> ZONE_ART = Kind.art("🧭");
    private static final Field<Boolean> USUAL =
            Field.yesOrNo("usual", "Whether it shares \"usual-zone-percent\" of the floors.");
    private static final Field<Rule<Combat>> ZONE_RULE =
            Field.rule("rule", WORDS, "What it does.").or("");
    static final Kind ZONE = Kind.entry("zone", ZONE_ART, USUAL, ZONE_RULE);

    private RelicReader() {}

    /** The words that relics share with cards. */
    static Vocabulary<Combat> fightWords(String title) {
        return new Vocabulary<Combat>(title)
                .words(ForgeVerb.ALL.subList(ForgeVerb.SHIELD.ordinal(), ForgeVerb.ALL.size()))
                .words(List.of(Keyword.STABILIZE))
                .values(List.of(Reading.values()))
                .checks(List.of(Circumstance.values()));
    }

    static Relic relic(Entry entry, int place) {
        List<Traits> byCopies = new ArrayList<>();
        for (int copies = 1; copies <= entry.get(MAX) + Relic.SPARE_COPIES; copies++) {
            byCopies.add(traits(entry, RULE, copies));
        }
        return new Relic(
                place,
                entry.id(),
                entry.name(),
                entry.get(ART),
                entry.get(RARITY),
                entry.get(PRICE),
                entry.get(MAX),
                entry.get(NOT_WITH),
                byCopies,
                Notice.of(entry, entry.get(RULE)));
    }

    static Zone zone(Entry entry) {
        return new Zone(entry.id(), entry.name(), entry.get(ZONE_ART), entry.get(USUAL), traits(entry, ZONE_RULE, 1));
    }

    private static Traits traits(Entry entry, Field<Rule<Combat>> field, int copies) {
        try {
            return Traits.of(entry.get(field), copies);
        } catch (Mistake mistake) {
            entry.problem(field, mistake.sentence());
            return Traits.of(Rule.none(), 1);
        }
    }
}
