package cardclash.classic.content;

import cardclash.core.data.Identified;
import cardclash.core.pack.Catalog;
import cardclash.core.pack.Entry;
import cardclash.core.pack.Field;
import cardclash.core.pack.Kind;
import cardclash.core.pack.Schema;
import cardclash.core.playbook.Rating;
import cardclash.core.rule.Phrase;
import cardclash.core.rule.Rule;
import cardclash.core.rule.Slot;
import cardclash.core.rule.Vocabulary;
import java.util.ArrayList;
import java.util.List;

/** What Classic's packs may say, and how that becomes its {@link Content}. */
public final class ClassicPacks {
    /** The owner's game has no limit, but a player's pack can make a battle that neither side could ever win. */
    private static final int TURNS_WITH_PACKS = 100;

    private static final Vocabulary<Fighters> CARD_WORDS =
            new Vocabulary<Fighters>("cards").verbs(List.of(CardVerb.values())).values(List.of(CardValue.values()));
    private static final Vocabulary<Fighters> MOVE_WORDS =
            new Vocabulary<Fighters>("enemies' moves").words(List.of(EnemyMove.values()));

    private static final Field<String> CARD_ART = Kind.art("🃏");
    private static final Field<Card.Type> TYPE = Field.choice(
                    "type",
                    List.of(Card.Type.values()),
                    "Sets its colour. If none is given, a card that deals damage is an attack.")
            .or("skill");
    private static final Field<Integer> COST = Field.number("cost", 0, Numbers.ENERGY_LIMIT, "The energy to play it.")
            .or("1");
    private static final Field<Rule<Fighters>> RULE = Field.rule("rule", CARD_WORDS, "What playing it does.");
    private static final Kind CARD = Kind.entry("card", CARD_ART, TYPE, COST, RULE, Rating.ROLE);

    private static final Field<String> ENEMY_ART = Kind.art("👾");
    private static final Field<Integer> FROM_BATTLE = Field.number(
                    "from-battle", 1, 99, "It is met from this battle until a later enemy's, by chance among equals.")
            .or("1")
            .untuned();
    private static final Field<Integer> ENEMY_HP = Field.number("hp", 1, 9999, "Its HP in battle 1.");
    private static final Field<Rule<Fighters>> MOVES =
            Field.rule("moves", MOVE_WORDS, "What it does, turn by turn, starting at a random one.");
    private static final Field<Integer> ATTACK =
            Field.number("attack", 0, Slot.MOST, "It attacks every turn.").insteadOf(MOVES);
    private static final Kind ENEMY = Kind.entry("enemy", ENEMY_ART, FROM_BATTLE, ENEMY_HP, MOVES, ATTACK);

    private static final Field<List<String>> DECK = Field.ids("deck", "card", 1, 200, "The starting deck.");
    private static final Kind START = Kind.single("start", DECK);

    private static final Field<Integer> HP = Field.number("hp", 1, 999, "The player's HP at the start.");
    private static final Field<Integer> ENERGY =
            Field.number("energy", 1, Numbers.MAX_ENERGY, "Max energy at the start.");
    private static final Field<Integer> HAND_SIZE =
            Field.number("hand-size", 1, Numbers.HAND_LIMIT, "Cards drawn each turn.");
    private static final Field<Integer> HP_PER_BATTLE =
            Field.number("hp-per-battle", 0, 99, "The HP that enemies gain with each battle.");
    private static final Field<Integer> CHAMPION_HP = Field.number("champion-hp", 0, 999, "A champion's extra HP.");
    private static final Field<Integer> REST_HEAL = Field.number("rest-heal", 0, 999, "What Campfire Rest heals.");
    private static final Field<Integer> REST_MAX_HP = Field.number("rest-max-hp", 0, 99, "What it adds to max HP.");
    private static final Kind NUMBERS =
            Kind.single("numbers", HP, ENERGY, HAND_SIZE, HP_PER_BATTLE, CHAMPION_HP, REST_HEAL, REST_MAX_HP);

    public static final Schema SCHEMA = new Schema("classic", "Classic", List.of(CARD, ENEMY, START, NUMBERS));

    private ClassicPacks() {}

    public static Content read(Catalog catalog, boolean builtIn) {
        List<Card> cards = new ArrayList<>();
        for (Entry entry : catalog.all(CARD)) {
            cards.add(card(entry));
        }
        if (cards.size() < 2) {
            catalog.problem("Classic needs 2 cards at least, since a reward may offer two.", CARD);
        }
        List<Enemy> enemies = new ArrayList<>();
        boolean opener = false;
        for (Entry entry : catalog.all(ENEMY)) {
            enemies.add(enemy(entry));
            opener |= entry.get(FROM_BATTLE) == 1;
        }
        if (!opener) {
            catalog.problem("No enemy is left for battle 1. Give one \"from-battle = 1\".", ENEMY);
        }
        catalog.stopIfFaulty();
        List<Card> deck = Identified.each(cards, catalog.section(START).get(DECK));
        return new Content(cards, enemies, deck, numbers(catalog.section(NUMBERS), builtIn));
    }

    private static Card card(Entry entry) {
        Rule<Fighters> rule = entry.get(RULE);
        List<Rule<Fighters>> levels = new ArrayList<>();
        for (int level = 0; level <= Card.MAX_LEVEL; level++) {
            levels.add(rule.with(CardValue.LEVEL, level));
        }
        Card.Type type = !entry.has(TYPE) && rule.words().contains(CardVerb.DMG) ? Card.Type.ATTACK : entry.get(TYPE);
        return new Card(
                entry.id(),
                entry.name(),
                type,
                entry.get(COST),
                entry.get(CARD_ART),
                levels,
                Rating.of(entry, levels.get(0)));
    }

    private static Enemy enemy(Entry entry) {
        List<Intent> actions = new ArrayList<>();
        if (entry.has(ATTACK)) {
            actions.add(new Intent(true, entry.get(ATTACK)));
        } else {
            for (Phrase<Fighters> move : entry.get(MOVES).parts()) {
                actions.add(new Intent(
                        move.word() == EnemyMove.ATTACK, move.amount().plain()));
            }
        }
        if (actions.isEmpty()) {
            entry.problem(MOVES, "An enemy needs a move, such as \"attack 7\".");
        }
        return new Enemy(
                entry.id(), entry.name(), entry.get(ENEMY_ART), entry.get(FROM_BATTLE), entry.get(ENEMY_HP), actions);
    }

    private static Numbers numbers(Entry entry, boolean builtIn) {
        return new Numbers(
                entry.get(HP),
                entry.get(ENERGY),
                entry.get(HAND_SIZE),
                entry.get(HP_PER_BATTLE),
                entry.get(CHAMPION_HP),
                entry.get(REST_HEAL),
                entry.get(REST_MAX_HP),
                builtIn ? Integer.MAX_VALUE : TURNS_WITH_PACKS);
    }
}
