package cardclash.auto.content;

import cardclash.core.data.Identified;
import cardclash.core.data.Text;
import cardclash.core.pack.Catalog;
import cardclash.core.pack.Entry;
import cardclash.core.pack.Field;
import cardclash.core.pack.Kind;
import cardclash.core.pack.Schema;
import cardclash.core.playbook.Rating;
import cardclash.core.rule.Rule;
import java.util.ArrayList;
import java.util.List;

/** What Auto Battler's packs may say, and how that becomes its {@link Content}. */
public final class AutoPacks {
    /** An action names a hero, a charm or a place in the deck by one byte. */
    private static final int MOST_NAMED = 250;

    /** Leaves room for the most that ten drafts can add. */
    private static final int MAX_DECK = 100;

    private static final Field<Colour> COLOUR = Field.choice(
                    "colour", Colour.ALL, "A hero is offered more cards of its own colour, unless that is grey.")
            .or("grey");

    private static final Field<String> CARD_ART = Kind.art("🃏");
    private static final Field<Card.Rarity> RARITY = Field.choice(
                    "rarity",
                    List.of(Card.Rarity.values()).subList(0, Card.Rarity.POTION.ordinal()),
                    "How often it is offered. Basic and enemy cards never are.")
            .or("common");
    private static final Field<List<String>> TAGS =
            Field.labels("tags", "The builds that it counts for. A later draft's first card shares one with the deck.");
    private static final Field<Rule<Scene>> CARD_RULE = Field.rule("rule", Words.CARDS, "What playing it does.");
    private static final Kind CARD = Kind.entry("card", CARD_ART, COLOUR, RARITY, TAGS, CARD_RULE, Rating.ROLE);

    private static final Field<String> POTION_ART = Kind.art("🧪");
    private static final Field<Rule<Scene>> POTION_RULE = Field.rule("rule", Words.POTIONS, "What drinking it does.");
    private static final Kind POTION = Kind.entry("potion", POTION_ART, POTION_RULE);

    private static final Field<String> ITEM_ART = Kind.art("💎");
    private static final Field<Boolean> BOSS = Field.yesOrNo("boss", "It is offered only at the last relic stop.");
    private static final Field<Rule<Scene>> RELIC_RULE = Field.rule("rule", Words.TRAITS, "What owning it does.");
    private static final Kind RELIC = Kind.entry("relic", ITEM_ART, COLOUR, BOSS, RELIC_RULE, Rating.ROLE);

    private static final Field<Charm.Type> TYPE = Field.choice(
                    "type", List.of(Charm.Type.values()), "A chain links two cards, and a potion shop sells potions.")
            .or("charm");
    private static final Field<Rule<Scene>> CHARM_RULE =
            Field.rule("rule", Words.CHARMS, "What its card gains.").or("");
    private static final Kind CHARM = Kind.entry("charm", ITEM_ART, TYPE, CHARM_RULE, Rating.ROLE);

    private static final Field<String> HERO_ART = Kind.art("🧙");
    private static final Field<Boolean> LEADER = Field.yesOrNo("leader", "It is shown first, and the lab plays it.");
    private static final Field<Integer> HERO_HP =
            Field.number("hp", 1, Limits.FIGURE, "Its max HP in fight 1.").or("30");
    private static final Field<List<String>> HERO_DECK = Field.ids(
                    "deck", "card", 1, MAX_DECK, "Its starting deck. Left out, it is that of the first hero.")
            .or("");
    private static final Field<Rule<Scene>> HERO_RULE =
            Field.rule("rule", Words.TRAITS, "How it bends the rules.").or("");
    private static final Kind HERO = Kind.entry("hero", HERO_ART, COLOUR, LEADER, HERO_HP, HERO_DECK, HERO_RULE);

    private static final Field<String> ENEMY_ART = Kind.art("👾");
    private static final Field<Enemy.Tier> TIER = Field.choice(
                    "tier", List.of(Enemy.Tier.values()), "It is met in fights 1 to 3, 4 to 6, 7 to 9, or 10.")
            .or("early");
    private static final Field<Integer> ENEMY_HP = Field.number("hp", 1, Limits.FIGURE, "Its HP in any fight.");
    private static final Field<Integer> HP_PERCENT = Field.number(
                    "hp-percent", 1, 999, "Its HP, in percent of what is usual for the fight.")
            .insteadOf(ENEMY_HP);
    private static final Field<List<String>> CYCLE =
            Field.ids("cycle", "card", 1, MAX_DECK, "The cards that its deck is cut from, round and round.");
    private static final Field<Integer> ATTACK = Field.number(
                    "attack", 0, Limits.FIGURE, "Each of its cards deals so much damage.")
            .insteadOf(CYCLE);
    private static final Field<Rule<Scene>> ENEMY_RULE =
            Field.rule("rule", Words.ENEMIES, "Its trait.").or("");
    private static final Kind ENEMY =
            Kind.entry("enemy", ENEMY_ART, TIER, ENEMY_HP, HP_PERCENT, CYCLE, ATTACK, ENEMY_RULE);

    private static final Field<List<String>> DECK = Field.ids(
                    "deck", "card", 1, MAX_DECK, "The starting deck, in place of any hero's own.")
            .or("");
    private static final Field<List<String>> EXTRA_CARDS = Field.ids(
                    "extra-cards", "card", 0, 10, "Cards that every starting deck gains.")
            .or("")
            .lenient();
    private static final Field<Rule<Scene>> EVERY_HERO =
            Field.rule("hero-rule", Words.TRAITS, "What every hero gains.").or("");
    private static final Field<Rule<Scene>> EVERY_ENEMY =
            Field.rule("enemy-rule", Words.ENEMIES, "What every enemy gains.").or("");
    private static final Kind START = Kind.single("start", DECK, EXTRA_CARDS, EVERY_HERO, EVERY_ENEMY);

    private static final Field<String> BUILD_ART = Kind.art("⭐");
    private static final Field<Rule<Scene>> THREE =
            Field.rule("three", Words.BUILDS, "What a deck gains from three cards whose tag is the build's id.");
    private static final Field<Rule<Scene>> FIVE = Field.rule("five", Words.BUILDS, "What it gains besides from five.");
    private static final Kind BUILD = Kind.entry("build", BUILD_ART, THREE, FIVE);

    public static final Schema SCHEMA = new Schema(
            "auto", "Auto Battler", List.of(CARD, POTION, RELIC, CHARM, HERO, ENEMY, BUILD, START, NumberFields.KIND));

    private final Catalog catalog;
    private final List<Entry> cardEntries;
    private final List<Card> cards = new ArrayList<>();

    private AutoPacks(Catalog catalog) {
        this.catalog = catalog;
        cardEntries = catalog.all(CARD);
    }

    public static Content read(Catalog catalog, boolean builtIn) {
        return new AutoPacks(catalog).content(builtIn);
    }

    private Content content(boolean builtIn) {
        for (Entry entry : cardEntries) {
            cards.add(card(entry));
        }
        Entry numbers = catalog.section(NumberFields.KIND);
        Balance balance = NumberFields.balance(numbers);
        checkDrafts(balance);
        List<Charm> charms = charms();
        return new Content(
                cards,
                potions(charms),
                relics(),
                charms,
                heroes(),
                enemies(),
                builds(),
                balance,
                NumberFields.limits(numbers, builtIn));
    }

    private Card card(Entry entry) {
        Script script = script(entry, CARD_RULE, true);
        if (script.has(Keyword.WIND_UP) && entry.get(RARITY) != Card.Rarity.ENEMY) {
            entry.problem(CARD_RULE, "Only a card with \"rarity = enemy\" can wind up.");
        }
        return new Card(
                entry.id(),
                entry.name(),
                entry.get(CARD_ART),
                entry.get(COLOUR),
                entry.get(RARITY),
                entry.get(TAGS),
                script,
                Rating.of(entry, entry.get(CARD_RULE)));
    }

    private void checkDrafts(Balance balance) {
        int drafted = 0;
        for (Card card : cards) {
            drafted += balance.weight(card) > 0 ? 1 : 0;
        }
        int offers = Math.max(balance.firstCardOffers(), balance.cardOffers());
        if (drafted < offers) {
            catalog.problem(
                    "A draft offers " + Text.count(offers, "card") + ", but only " + drafted + " can be drafted.",
                    CARD,
                    NumberFields.KIND);
        }
    }

    private List<Card> potions(List<Charm> charms) {
        List<Card> potions = new ArrayList<>();
        for (Entry entry : catalog.all(POTION)) {
            if (Identified.find(charms, entry.id()) != null) {
                catalog.problem(
                        "A potion and a charm share the tray, so both cannot be " + Text.quoted(entry.id()) + ".",
                        POTION,
                        CHARM);
            }
            Script script = script(entry, POTION_RULE, false);
            potions.add(Card.plain(
                    entry.id(), entry.name(), entry.get(POTION_ART), Card.Rarity.POTION, script, Rating.NONE));
        }
        return potions;
    }

    private List<Relic> relics() {
        List<Relic> relics = new ArrayList<>();
        for (Entry entry : catalog.all(RELIC)) {
            relics.add(new Relic(
                    entry.id(),
                    entry.name(),
                    entry.get(ITEM_ART),
                    entry.get(COLOUR),
                    entry.get(BOSS),
                    traits(entry, RELIC_RULE),
                    Rating.of(entry, entry.get(RELIC_RULE))));
        }
        return relics;
    }

    private List<Build> builds() {
        List<Build> builds = new ArrayList<>();
        for (Entry entry : catalog.all(BUILD)) {
            List<Relic> bonuses = new ArrayList<>();
            for (Field<Rule<Scene>> field : List.of(THREE, FIVE)) {
                int step = bonuses.size();
                bonuses.add(new Relic(
                        Build.bonusId(entry.id(), step),
                        Build.bonusTitle(entry.name(), step),
                        entry.get(BUILD_ART),
                        Colour.GREY,
                        false,
                        traits(entry, field),
                        Rating.NONE));
            }
            builds.add(new Build(
                    entry.id(),
                    entry.name(),
                    entry.get(BUILD_ART),
                    bonuses,
                    entry.get(FIVE).words().contains(Depth.DEPTH)));
        }
        return builds;
    }

    private List<Charm> charms() {
        List<Charm> charms = new ArrayList<>();
        List<Charm.Type> types = new ArrayList<>();
        for (Entry entry : fewEnough(CHARM)) {
            Charm.Type type = entry.get(TYPE);
            boolean proper = type == Charm.Type.CHARM;
            if (proper == entry.get(CHARM_RULE).parts().isEmpty()) {
                entry.problem(CHARM_RULE, "A " + type.id() + (proper ? " needs a" : " takes no") + " \"rule\".");
            } else if (!proper && types.contains(type)) {
                catalog.problem("Only one charm can have \"type = " + type.id() + "\".", CHARM);
            }
            types.add(type);
            Script script = script(entry, CHARM_RULE, false);
            charms.add(new Charm(
                    entry.id(),
                    entry.name(),
                    entry.get(ITEM_ART),
                    charms.size(),
                    type,
                    script,
                    Rating.of(entry, entry.get(CHARM_RULE))));
        }
        return charms;
    }

    private List<Hero> heroes() {
        List<Hero> heroes = new ArrayList<>();
        Entry start = catalog.section(START);
        Traits shared = traits(start, EVERY_HERO);
        for (Entry entry : fewEnough(HERO)) {
            List<Card> deck = cards(start.has(DECK) ? start.get(DECK) : entry.get(HERO_DECK));
            deck.addAll(cards(start.get(EXTRA_CARDS)));
            if (!start.has(DECK) && !entry.has(HERO_DECK)) {
                if (heroes.isEmpty()) {
                    entry.problem(HERO_DECK, "The first hero needs a \"deck\".");
                } else {
                    deck = heroes.get(0).deck();
                }
            }
            heroes.add(new Hero(
                    entry.id(),
                    entry.name(),
                    entry.get(HERO_ART),
                    entry.get(COLOUR),
                    entry.get(HERO_HP),
                    deck,
                    entry.get(LEADER),
                    traits(entry, HERO_RULE).plus(shared)));
        }
        if (heroes.isEmpty()) {
            catalog.problem("No hero is left to play.", HERO);
        }
        return heroes;
    }

    private List<Enemy> enemies() {
        List<Enemy> enemies = new ArrayList<>();
        List<Enemy.Tier> empty = new ArrayList<>(List.of(Enemy.Tier.values()));
        Traits shared = traits(catalog.section(START), EVERY_ENEMY);
        for (Entry entry : catalog.all(ENEMY)) {
            boolean scales = entry.has(HP_PERCENT);
            enemies.add(new Enemy(
                    entry.id(),
                    entry.name(),
                    entry.get(ENEMY_ART),
                    entry.get(TIER),
                    entry.get(scales ? HP_PERCENT : ENEMY_HP),
                    scales,
                    entry.has(ATTACK) ? List.of(attack(entry.get(ATTACK))) : cards(entry.get(CYCLE)),
                    traits(entry, ENEMY_RULE).plus(shared)));
            empty.remove(entry.get(TIER));
        }
        for (Enemy.Tier tier : empty) {
            catalog.problem("No enemy is left with \"tier = " + tier.id() + "\".", ENEMY);
        }
        return enemies;
    }

    /** No pack can give a card this id, and no save holds an enemy's cards. */
    private Card attack(int damage) {
        Script script = new Script(Words.parse(Words.CARDS, "dmg " + damage), this::cardName);
        return Card.plain("plain attack", "Attack", "⚔️", Card.Rarity.ENEMY, script, Rating.NONE);
    }

    private List<Entry> fewEnough(Kind kind) {
        List<Entry> all = catalog.all(kind);
        if (all.size() > MOST_NAMED) {
            catalog.problem("There are more than " + MOST_NAMED + " of [" + kind.id() + "], which is the limit.", kind);
        }
        return all;
    }

    /** One that is missing has been reported already. */
    private List<Card> cards(List<String> ids) {
        List<Card> found = new ArrayList<>();
        for (String id : ids) {
            Card card = Identified.find(cards, id);
            if (card != null) {
                found.add(card);
            }
        }
        return found;
    }

    private String cardName(String id) {
        Entry entry = Identified.find(cardEntries, id);
        return entry == null ? id : entry.name();
    }

    private Script script(Entry entry, Field<Rule<Scene>> field, boolean ofCard) {
        Script script = new Script(entry.get(field), this::cardName);
        new RuleChecker(message -> entry.problem(field, message)).script(entry.get(field), script, ofCard);
        return script;
    }

    private Traits traits(Entry entry, Field<Rule<Scene>> field) {
        new RuleChecker(message -> entry.problem(field, message)).traits(entry.get(field));
        return new Traits(entry.get(field), this::cardName);
    }
}
