package cardclash.forge.content;

import cardclash.core.data.Identified;
import cardclash.core.data.Rng;
import cardclash.core.data.Text;
import cardclash.core.pack.Catalog;
import cardclash.core.pack.Entry;
import cardclash.core.pack.Field;
import cardclash.core.pack.Kind;
import cardclash.core.pack.Schema;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** All that a stack of packs gives Signal Forge, with the pools that offers draw from. */
public final class Content {
    private static final Field<String> PLAN = Field.text("plan", 200, "How it wins.");
    private static final Kind ARCHETYPE = Kind.entry("archetype", PLAN);

    private static final Field<List<String>> DECK = Field.ids(
                    "deck", "card", 1, 200, "The starting deck, in place of any rig's own.")
            .optional();
    private static final Field<List<String>> EXTRA_CARDS = Field.ids(
                    "extra-cards", "card", 0, 20, "Cards that join any starting deck.")
            .or("");
    private static final Field<String> EXTRA_RELIC = Field.id(
                    "extra-relic", "relic", "A relic that every run starts with.")
            .or("");
    private static final Kind START = Kind.single("start", DECK, EXTRA_CARDS, EXTRA_RELIC);

    private static final Field<List<Integer>> COMMON_ENEMIES =
            Field.numbers("common-enemies", 4, 0, 100, "Their chance on floors 1, 2, 3 to 4, and later.");
    private static final Field<List<Integer>> ELITE_ENEMIES =
            Field.numbers("elite-enemies", 4, 0, 100, "The same for elites. The rest are uncommon.");
    private static final Field<List<Integer>> COMMON_REWARDS =
            Field.numbers("common-rewards", 3, 0, 100, "A common card's chance on floors 1 to 3, 4 to 6, and later.");
    private static final Field<List<Integer>> RARE_REWARDS =
            Field.numbers("rare-rewards", 3, 0, 100, "The same for a rare card. The rest are uncommon.");
    private static final Kind NUMBERS = numbersKind();

    public static final Schema SCHEMA = new Schema(
            "forge",
            "Signal Forge",
            List.of(
                    CardReader.KIND,
                    RelicReader.RELIC,
                    EnemyReader.KIND,
                    EventReader.KIND,
                    RelicReader.ZONE,
                    Rig.KIND,
                    Prize.KIND,
                    ARCHETYPE,
                    START,
                    NUMBERS));

    public final List<Card> cards = new ArrayList<>();
    public final List<Relic> relics = new ArrayList<>();
    public final List<Enemy> enemies;
    public final List<FloorEvent> events = new ArrayList<>();
    public final List<Zone> zones = new ArrayList<>();
    public final List<Archetype> archetypes = new ArrayList<>();
    public final List<Prize> prizes = new ArrayList<>();

    /** Where there is none, a run starts with {@link #starterDeck} and no choice. */
    public final List<Rig> rigs;

    public final List<Card> starterDeck;
    public final List<Card> extraCards;
    public final @Nullable Relic extraRelic;
    public final Odds tierOdds;
    public final Odds rewardOdds;

    public final List<Relic> starterRelics = new ArrayList<>();
    public final List<Relic> shopRelics = new ArrayList<>();
    public final List<Zone> usualZones = new ArrayList<>();
    public final List<Zone> otherZones = new ArrayList<>();
    private final List<List<Card>> cardsByRarity = new ArrayList<>();
    private final List<List<Enemy>> enemiesByTier = new ArrayList<>();
    private final List<Card> glitches = new ArrayList<>();
    private int glitchOdds;
    private final int[] numbers = new int[Balance.values().length];
    private final int[] bases = new int[Stat.ALL.size()];

    /** Throws a {@link PackException} if the catalog cannot make a run. */
    public Content(Catalog catalog) {
        Entry given = catalog.section(NUMBERS);
        readNumbers(given);
        tierOdds = odds(given, COMMON_ENEMIES, ELITE_ENEMIES, List.of(1, 2, 4));
        rewardOdds = odds(given, COMMON_REWARDS, RARE_REWARDS, List.of(3, 6));
        for (Entry entry : catalog.all(CardReader.KIND)) {
            cards.add(CardReader.read(entry, cards.size(), given));
        }
        for (Entry entry : catalog.all(RelicReader.RELIC)) {
            relics.add(RelicReader.relic(entry, relics.size()));
        }
        enemies = EnemyReader.read(catalog, cards, relics);
        for (Entry entry : catalog.all(EventReader.KIND)) {
            events.add(EventReader.read(entry, cards));
        }
        for (Entry entry : catalog.all(Prize.KIND)) {
            prizes.add(Prize.read(entry, events));
        }
        for (Entry entry : catalog.all(RelicReader.ZONE)) {
            zones.add(RelicReader.zone(entry));
        }
        for (Entry entry : catalog.all(ARCHETYPE)) {
            archetypes.add(new Archetype(entry.id(), entry.name(), entry.get(PLAN)));
        }
        fillPools();
        checkPools(catalog);
        catalog.stopIfFaulty();
        Entry start = catalog.section(START);
        List<Card> forced = Identified.each(cards, start.get(DECK));
        rigs = Rig.read(catalog, forced, cards, relics);
        starterDeck = rigs.isEmpty() ? forced : rigs.get(0).deck();
        extraCards = Identified.each(cards, start.get(EXTRA_CARDS));
        extraRelic = Identified.find(relics, start.get(EXTRA_RELIC));
        if (rigs.isEmpty()) {
            need(catalog, forced, "rig or a starting deck", Rig.KIND);
        }
        catalog.stopIfFaulty();
    }

    private static Kind numbersKind() {
        List<Field<?>> fields = new ArrayList<>();
        for (Balance number : Balance.values()) {
            fields.add(number.field);
        }
        fields.addAll(List.of(COMMON_ENEMIES, ELITE_ENEMIES, COMMON_REWARDS, RARE_REWARDS));
        return new Kind("numbers", false, fields);
    }

    private void readNumbers(Entry given) {
        for (Balance number : Balance.values()) {
            numbers[number.ordinal()] = given.get(number.field);
        }
        for (Stat stat : Stat.ALL) {
            bases[stat.ordinal()] = switch (stat) {
                case MAX_ENERGY -> number(Balance.MAX_ENERGY);
                case HAND_SIZE -> number(Balance.HAND_SIZE);
                case THRESHOLD -> number(Balance.THRESHOLD);
                case TEMPO_CAP -> number(Balance.TEMPO_CAP);
                case BURST_DAMAGE -> number(Balance.BURST_DAMAGE);
                default -> stat.base;
            };
        }
    }

    private static Odds odds(
            Entry given, Field<List<Integer>> lowest, Field<List<Integer>> highest, List<Integer> lastFloors) {
        for (int band = 0; band <= lastFloors.size(); band++) {
            if (given.get(lowest).get(band) + given.get(highest).get(band) > 100) {
                given.problem(
                        highest,
                        Text.quoted(lowest.key()) + " and " + Text.quoted(highest.key()) + " add up to more than 100.");
            }
        }
        return new Odds(lastFloors, given.get(lowest), given.get(highest));
    }

    private void fillPools() {
        for (int i = 0; i < Rarity.ALL.size(); i++) {
            cardsByRarity.add(new ArrayList<>());
            enemiesByTier.add(new ArrayList<>());
        }
        for (Card card : cards) {
            cardsOf(card.rarity()).add(card);
            if (card.print.glitchOdds() > 0) {
                glitches.add(card);
                glitchOdds += card.print.glitchOdds();
            }
        }
        for (Enemy enemy : enemies) {
            if (!enemy.spawn()) {
                enemiesOf(enemy.tier()).add(enemy);
            }
        }
        for (Relic relic : relics) {
            if (relic.rarity().isSold()) {
                shopRelics.add(relic);
            }
            if (relic.rarity() == Rarity.COMMON) {
                starterRelics.add(relic);
            }
        }
        for (Zone zone : zones) {
            (zone.usual() ? usualZones : otherZones).add(zone);
        }
    }

    private void checkPools(Catalog catalog) {
        for (Rarity rarity : Rarity.OFFERED) {
            need(catalog, cardsOf(rarity), rarity.id() + " card to offer", CardReader.KIND);
        }
        need(catalog, glitches, "Glitch with \"glitch-odds\" above 0, for Static to turn into", CardReader.KIND);
        need(catalog, starterRelics, "common relic to start with", RelicReader.RELIC);
        need(catalog, zones, "zone", RelicReader.ZONE);
        for (Tier tier : List.of(Tier.COMMON, Tier.UNCOMMON, Tier.ELITE)) {
            need(catalog, enemiesOf(tier), tier.id() + " enemy to meet", EnemyReader.KIND);
        }
    }

    private static void need(Catalog catalog, List<?> pool, String what, Kind kind) {
        if (pool.isEmpty()) {
            catalog.problem("A run needs " + Text.withArticle(what) + ", and none is left.", kind);
        }
    }

    public int number(Balance number) {
        return numbers[number.ordinal()];
    }

    /** A stat before any relic or zone. */
    public int base(Stat stat) {
        return bases[stat.ordinal()];
    }

    /** Every {@link #base}, by ordinal. */
    public int[] bases() {
        return bases.clone();
    }

    /** Whether two bosses share a floor. */
    public boolean bossesVary() {
        int floors = 0;
        for (Enemy boss : enemiesOf(Tier.BOSS)) {
            floors |= 1 << boss.floor();
        }
        return Integer.bitCount(floors) < enemiesOf(Tier.BOSS).size();
    }

    public List<Card> cardsOf(Rarity rarity) {
        return cardsByRarity.get(rarity.ordinal());
    }

    public List<Enemy> enemiesOf(Tier tier) {
        return enemiesByTier.get(tier.ordinal());
    }

    public Card rollGlitch(Rng rng) {
        int place = 0;
        for (int roll = rng.below(glitchOdds); roll >= glitches.get(place).print.glitchOdds(); place++) {
            roll -= glitches.get(place).print.glitchOdds();
        }
        return glitches.get(place);
    }
}
