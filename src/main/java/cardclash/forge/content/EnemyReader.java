package cardclash.forge.content;

import cardclash.core.data.Identified;
import cardclash.core.data.Text;
import cardclash.core.pack.Catalog;
import cardclash.core.pack.Entry;
import cardclash.core.pack.Field;
import cardclash.core.pack.Kind;
import cardclash.core.rule.Mistake;
import cardclash.core.rule.Phrase;
import cardclash.core.rule.Rule;
import cardclash.core.rule.Slot;
import cardclash.core.rule.Vocabulary;
import cardclash.core.rule.Word;
import java.util.ArrayList;
import java.util.List;

/** Reads [enemy] sections. */
final class EnemyReader {
    private static final int MAX_PHASES = 4;

    /** The keys of one phase. The first phase has no use for a name or a percentage. */
    private record Keys(
            Field<String> name,
            Field<Integer> percent,
            Field<Rule<Combat>> moves,
            Field<Integer> attack,
            Field<Rule<Combat>> rule) {
        static Keys of(int phase) {
            String prefix = phase == 1 ? "" : "phase-" + phase + "-";
            Field<Rule<Combat>> moves = Field.rule(
                    prefix + "moves",
                    MOVE_WORDS,
                    "Its moves, made in order. If they have chances, it rolls one each turn.");
            return new Keys(
                    Field.text(prefix + "name", Kind.MAX_NAME, "The phase's name.")
                            .or("Phase " + phase),
                    Field.number(
                                    prefix + "percent",
                                    0,
                                    99,
                                    "The phase begins at this share of max HP; at 0 there is none.")
                            .optional()
                            .tunedAs("phasePercent"),
                    phase == 1 ? moves : moves.or(""),
                    Field.number(prefix + "attack", 0, Slot.MOST, "It attacks every turn.")
                            .insteadOf(moves)
                            .tunedAs("attack"),
                    Field.rule(prefix + "rule", ABILITY_WORDS, "Its abilities.").or(""));
        }
    }

    private static final Vocabulary<Combat> MOVE_WORDS = new Vocabulary<Combat>("enemies' moves").words(MoveKind.ALL);
    private static final Vocabulary<Combat> ABILITY_WORDS = new Vocabulary<Combat>("enemies").words(Ability.ALL);

    private static final Field<String> ART = Kind.art("👾");
    private static final Field<Tier> TIER = Field.choice("tier", Tier.ALL, "Higher tiers are met on later floors.")
            .or("common");
    private static final Field<Boolean> SPAWN =
            Field.yesOrNo("spawn", "Whether it is met only when another enemy splits into it.");
    private static final Field<Integer> FLOOR = Field.number(
                    "floor", 0, Limits.LAST_FLOOR, "Where a boss is met. A run draws one of a floor's bosses.")
            .or("0")
            .untuned();
    private static final Field<String> DROP =
            Field.id("drop", "relic", "The relic that a boss leaves.").or("");
    private static final Field<Integer> HP = Field.number("hp", 1, 99_999, "Its HP on floor 1.");
    private static final List<Keys> PHASES = new ArrayList<>();
    static final Kind KIND = kind();

    private final Catalog catalog;
    private final List<Card> cards;
    private final List<Relic> relics;
    private final List<Enemy> whole = new ArrayList<>();

    private EnemyReader(Catalog catalog, List<Card> cards, List<Relic> relics) {
        this.catalog = catalog;
        this.cards = cards;
        this.relics = relics;
    }

    private static Kind kind() {
        List<Field<?>> fields = new ArrayList<>(List.of(ART, TIER, HP));
        for (int phase = 1; phase <= MAX_PHASES; phase++) {
            Keys keys = Keys.of(phase);
            PHASES.add(keys);
            fields.addAll(phase == 1 ? List.of() : List.of(keys.name, keys.percent));
            fields.addAll(List.of(keys.moves, keys.attack, keys.rule));
            fields.addAll(phase == 1 ? List.of(FLOOR, DROP, SPAWN) : List.of());
        }
        return Kind.entry("enemy", fields.toArray(new Field<?>[0]));
    }

    static List<Enemy> read(Catalog catalog, List<Card> cards, List<Relic> relics) {
        EnemyReader reader = new EnemyReader(catalog, cards, relics);
        // Those that never split come first, as the others name them.
        for (Entry entry : catalog.all(KIND)) {
            if (!splits(entry)) {
                reader.whole.add(reader.enemy(entry));
            }
        }
        List<Enemy> enemies = new ArrayList<>();
        int next = 0;
        for (Entry entry : catalog.all(KIND)) {
            enemies.add(splits(entry) ? reader.enemy(entry) : reader.whole.get(next++));
        }
        return enemies;
    }

    private static boolean splits(Entry entry) {
        boolean splits = false;
        for (Keys keys : PHASES) {
            splits |= entry.get(keys.rule).words().contains(Ability.SPLIT);
        }
        return splits;
    }

    private Enemy enemy(Entry entry) {
        boolean boss = entry.get(TIER) == Tier.BOSS && !entry.get(SPAWN);
        if (boss && entry.get(FLOOR) == 0) {
            entry.problem(TIER, "A boss needs a \"floor\".");
        } else if (!boss && (entry.get(FLOOR) > 0 || !entry.get(DROP).isEmpty())) {
            entry.problem(
                    entry.get(FLOOR) > 0 ? FLOOR : DROP, "Only a boss that is no spawn has a \"floor\" or a \"drop\".");
        }

        Keys first = PHASES.get(0);
        List<Stance> stances =
                new ArrayList<>(List.of(new Stance("", 100, moves(entry, first), abilities(entry, first.rule, true))));
        for (Keys keys : PHASES.subList(1, MAX_PHASES)) {
            int percent = entry.get(keys.percent);
            if (percent >= stances.get(stances.size() - 1).percent()) {
                entry.problem(keys.percent, "Each phase must begin at less HP than the one before it.");
            } else if (percent > 0) {
                stances.add(new Stance(
                        entry.get(keys.name), percent, moves(entry, keys), abilities(entry, keys.rule, false)));
            } else if (!entry.has(keys.percent)
                    && (entry.has(keys.name)
                            || entry.has(keys.moves)
                            || entry.has(keys.attack)
                            || entry.has(keys.rule))) {
                entry.problem(keys.percent, "This phase needs " + Text.quoted(keys.percent.key()) + ".");
            }
        }
        return new Enemy(
                entry.id(),
                entry.name(),
                entry.get(ART),
                entry.get(TIER),
                entry.get(SPAWN),
                entry.get(HP),
                stances,
                entry.get(FLOOR),
                Identified.find(relics, entry.get(DROP)));
    }

    private static List<Stance.Move> moves(Entry entry, Keys keys) {
        if (entry.has(keys.attack)) {
            return List.of(new Stance.Move(0, MoveKind.ATTACK, entry.get(keys.attack)));
        }
        List<Stance.Move> moves = new ArrayList<>();
        int weighed = 0;
        for (Phrase<Combat> move : entry.get(keys.moves).parts()) {
            moves.add(new Stance.Move(
                    Clause.CHANCE.numberOn(move, 0),
                    (MoveKind) move.word(),
                    move.amount().plain()));
            weighed += Clause.CHANCE.isOn(move) ? 1 : 0;
        }
        if (moves.isEmpty() || (weighed > 0 && weighed < moves.size())) {
            entry.problem(
                    keys.moves,
                    "Give " + Text.quoted(keys.attack.key()) + ", or moves of which all or none have a chance, as in "
                            + "\"attack 3, chance 60; shield 5, chance 40\".");
        }
        return moves;
    }

    private List<Ability.Use> abilities(Entry entry, Field<Rule<Combat>> field, boolean first) {
        List<Ability.Use> uses = new ArrayList<>();
        List<Word> seen = new ArrayList<>();
        try {
            for (Phrase<Combat> part : entry.get(field).parts()) {
                Ability ability = (Ability) part.word();
                String named = part.ids().isEmpty() ? "" : part.ids().get(0);
                Enemy spawn = ability == Ability.SPLIT ? Identified.find(whole, named) : null;
                CardReader.refuseIf(seen.contains(ability), ability, "is given twice");
                if (ability == Ability.SPLIT && spawn == null && Identified.find(catalog.all(KIND), named) != null) {
                    catalog.problem(
                            Text.capitalised(entry.title()) + " splits into " + Text.quoted(named)
                                    + ", which must not split again.",
                            KIND);
                }
                CardReader.refuseIf(ability == Ability.STARTS_SHIELDED && !first, ability, "is for the first phase");
                seen.add(ability);
                uses.add(new Ability.Use(
                        ability,
                        part.amount().plain(),
                        Clause.EVERY.numberOn(part, 1),
                        Clause.FROM_FLOOR.numberOn(part, 1),
                        spawn == null ? Identified.find(cards, named) : null,
                        spawn));
            }
            CardReader.refuseIf(
                    seen.containsAll(List.of(Ability.SPLIT, Ability.REBOOT)),
                    Ability.SPLIT,
                    "cannot go with \"reboot\"");
            CardReader.refuseIf(
                    seen.containsAll(List.of(Ability.IMMUNE, Ability.IMMUNE_TO_DECK)),
                    Ability.IMMUNE,
                    "cannot go with \"immune-to-deck\"");
        } catch (Mistake mistake) {
            entry.problem(field, mistake.sentence());
        }
        if (seen.contains(Ability.REBOOT) && !seen.contains(Ability.REGEN)) {
            // Each reboot adds to this.
            uses.add(new Ability.Use(
                    Ability.REGEN, 0, 1, uses.get(seen.indexOf(Ability.REBOOT)).fromFloor(), null, null));
        }
        return uses;
    }
}
