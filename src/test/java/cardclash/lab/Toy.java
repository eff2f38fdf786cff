package cardclash.lab;

import cardclash.core.data.IntList;
import cardclash.core.data.Json;
import cardclash.core.game.Events;
import cardclash.core.game.Listing;
import cardclash.core.game.Mode;
import cardclash.core.game.Ruleset;
import cardclash.core.pack.PackStack;
import cardclash.core.playbook.Blows;
import cardclash.core.playbook.Gauges;
import cardclash.core.playbook.Item;
import cardclash.core.playbook.Makeup;
import cardclash.core.playbook.StudyBook;
import cardclash.core.playbook.TurnFigures;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiPredicate;
import java.util.function.IntToDoubleFunction;
import java.util.function.ToDoubleBiFunction;

/**
 * A mode whose truth is a formula, so that a test can plant a fact and ask an analysis to find it. A run alternates
 * a draft of one card in three with a battle of one action, won with chance logistic(power - difficulty).
 */
public final class Toy implements StudyBook<ToyGame>, Mode<ToyGame> {

    private final List<Item> items;
    private final int battles;
    private final ToDoubleBiFunction<Deck, Integer> power;
    private final IntToDoubleFunction difficulty;
    private final ToDoubleBiFunction<Integer, String> offerWeights;
    private final BiPredicate<Deck, Integer> turnLimit;
    private final Map<String, Integer> places = new HashMap<>();
    private final Map<String, List<Integer>> tags = new HashMap<>();
    private final Builder recipe;
    /** Hundredths of log-odds in the player's favour: the one number that can be set. */
    private final int handicap;

    private Toy(Builder recipe, int handicap) {
        this.recipe = recipe;
        this.handicap = handicap;
        items = List.copyOf(recipe.items);
        battles = recipe.battles;
        power = recipe.power;
        difficulty = recipe.difficulty;
        offerWeights = recipe.offerWeights;
        turnLimit = recipe.turnLimit;
        for (int i = 0; i < items.size(); i++) {
            places.put(items.get(i).id(), i);
            for (String tag : items.get(i).tags()) {
                tags.computeIfAbsent(tag, key -> new ArrayList<>()).add(i);
            }
        }
    }

    public static Builder builder() {
        return new Builder();
    }

    /** The item's place in {@link #items()}. */
    public int item(String id) {
        return Objects.requireNonNull(places.get(id), id);
    }

    /** What a planted formula may ask of a deck. */
    public final class Deck {
        private final int[] copies;

        private Deck(int[] copies) {
            this.copies = copies;
        }

        public int copies(String id) {
            return copies[item(id)];
        }

        public boolean has(String id) {
            return copies(id) > 0;
        }

        public int tagged(String tag) {
            int count = 0;
            for (int item : tags.getOrDefault(tag, List.of())) {
                count += copies[item];
            }
            return count;
        }
    }

    /** Unless told otherwise: nine battles, each won 88% of the time whatever the deck. */
    public static final class Builder {
        private final List<Item> items = new ArrayList<>(List.of(
                new Item("filler", "filler", Item.Kind.CARD, true, false, List.of(), 0, Item.Role.FILLER, Makeup.NONE),
                new Item("blank", "blank", Item.Kind.CARD, false, false, List.of(), 0, Item.Role.BLANK, Makeup.NONE)));
        private int battles = 9;
        private ToDoubleBiFunction<Deck, Integer> power = (deck, battle) -> 0;
        private IntToDoubleFunction difficulty = battle -> -2;
        private ToDoubleBiFunction<Integer, String> offerWeights = (runSeed, id) -> 1;
        private BiPredicate<Deck, Integer> turnLimit = (deck, battle) -> false;

        public Builder battles(int count) {
            battles = count;
            return this;
        }

        /** Adds cards that no formula names. */
        public Builder neutral(int count) {
            for (int i = 0; i < count; i++) {
                card("neutral" + items.size());
            }
            return this;
        }

        public Builder card(String id, String... tags) {
            items.add(new Item(id, id, Item.Kind.CARD, true, true, List.of(tags), 0, Item.Role.NONE, Makeup.NONE));
            return this;
        }

        public Builder role(String id, Item.Role role) {
            items.replaceAll(item -> item.id().equals(id)
                    ? new Item(id, id, item.kind(), item.common(), item.offered(), item.tags(), 0, role, Makeup.NONE)
                    : item);
            return this;
        }

        public Builder power(ToDoubleBiFunction<Deck, Integer> logOdds) {
            power = logOdds;
            return this;
        }

        public Builder difficulty(IntToDoubleFunction logOdds) {
            difficulty = logOdds;
            return this;
        }

        public Builder offerWeights(ToDoubleBiFunction<Integer, String> weights) {
            offerWeights = weights;
            return this;
        }

        public Builder turnLimit(BiPredicate<Deck, Integer> reached) {
            turnLimit = reached;
            return this;
        }

        public Toy build() {
            return new Toy(this, 0);
        }
    }

    double winChance(int[] copies, int battle, int enemyHpPercent) {
        double logOdds =
                power.applyAsDouble(new Deck(copies), battle) - difficulty.applyAsDouble(battle) + handicap / 100.0;
        if (enemyHpPercent != 100) {
            logOdds -= 4 * Math.log(enemyHpPercent / 100.0);
        }
        return 1 / (1 + Math.exp(-logOdds));
    }

    boolean reachesTurnLimit(int[] copies, int battle) {
        return turnLimit.test(new Deck(copies), battle);
    }

    double offerWeight(int runSeed, int item) {
        return items.get(item).offered()
                ? offerWeights.applyAsDouble(runSeed, items.get(item).id())
                : 0;
    }

    @Override
    public Ruleset ruleset() {
        return new Ruleset("toy", 1, new PackStack(1, List.of()));
    }

    @Override
    public ToyGame start(int seed) {
        return ToyGame.run(this, seed);
    }

    @Override
    public Json save(ToyGame game) {
        return game.save();
    }

    @Override
    public ToyGame load(Json snapshot) {
        throw new UnsupportedOperationException("Toy runs are never loaded");
    }

    @Override
    public List<Listing> catalogue() {
        return List.of();
    }

    @Override
    public Mode<ToyGame> mode() {
        return this;
    }

    @Override
    public boolean alike(ToyGame game, int action, int other) {
        return action == other;
    }

    @Override
    public List<Item> items() {
        return items;
    }

    @Override
    public int battles() {
        return battles;
    }

    @Override
    public List<Integer> stages() {
        return List.of(1 + battles / 9, (battles + 1) / 2, battles - battles / 9);
    }

    @Override
    public boolean inBattle(ToyGame game) {
        return game.phase == ToyGame.Phase.BATTLE;
    }

    @Override
    public boolean isDraft(ToyGame game) {
        return game.phase == ToyGame.Phase.DRAFT;
    }

    @Override
    public int itemTaken(ToyGame game, int action) {
        return isDraft(game) ? game.offer[action] : -1;
    }

    @Override
    public void holdings(ToyGame game, IntList out) {
        out.clear();
        for (int item = 0; item < game.copies.length; item++) {
            for (int copy = 0; copy < game.copies[item]; copy++) {
                out.add(item);
            }
        }
    }

    @Override
    public int battlesWon(ToyGame game) {
        return game.wins;
    }

    @Override
    public void give(ToyGame game, int item) {
        game.copies[item]++;
    }

    @Override
    public List<String> onTable(ToyGame game) {
        return List.of();
    }

    @Override
    public List<String> yardsticks() {
        return List.of();
    }

    @Override
    public int battlesLost(ToyGame game) {
        return game.lost ? 1 : 0;
    }

    @Override
    public int ownHealth(ToyGame game) {
        return game.lost ? 0 : 1000;
    }

    @Override
    public TurnFigures figures(ToyGame game) {
        return new TurnFigures(ownHealth(game), 0, 0, 0, 0);
    }

    @Override
    public int enemyHealth(ToyGame game) {
        return game.lost || inBattle(game) ? 1000 : 0;
    }

    @Override
    public int turns(ToyGame game) {
        return 1;
    }

    @Override
    public boolean hitTurnLimit(ToyGame game) {
        return game.hitLimit;
    }

    @Override
    public String enemy(ToyGame game) {
        return "enemy" + (game.lost || inBattle(game) ? game.wins + 1 : game.wins);
    }

    @Override
    public ToyGame trial(ToyGame game, int seed) {
        return ToyGame.battle(this, game.copies.clone(), game.wins + 1, 100, seed);
    }

    @Override
    public ToyGame battle(IntList deck, int number, int enemyHpPercent, int seed) {
        int[] copies = new int[items.size()];
        for (int i = 0; i < deck.size(); i++) {
            copies[deck.get(i)]++;
        }
        return ToyGame.battle(this, copies, number, enemyHpPercent, seed);
    }

    /** The same toy, with every battle easier by so many hundredths. */
    public Toy withHandicap(int hundredths) {
        return new Toy(recipe, hundredths);
    }

    @Override
    public List<String> evaluations() {
        return List.of();
    }

    @Override
    public void levels(ToyGame game, IntList out) {
        out.clear();
    }

    @Override
    public void gauge(ToyGame game, Gauges out) {}

    @Override
    public void account(ToyGame game, int action, Blows out) {
        game.apply(action, Events.NONE);
    }
}
