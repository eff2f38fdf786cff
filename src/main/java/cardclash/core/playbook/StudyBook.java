package cardclash.core.playbook;

import cardclash.core.data.IntList;
import cardclash.core.game.Events;
import cardclash.core.game.Game;
import java.util.List;

/** What the lab needs of a mode to set up runs and battles, and to record them. */
public interface StudyBook<G extends Game<G>> extends CoachBook<G> {
    /** A hero that a run can be played with. Unless one is chosen, the leaders take turns. {@code archetype} is the tag that it is made for, or empty. */
    record HeroOption(String id, boolean leader, boolean oneLife, String archetype) {}

    /** Empty in a mode without a choice of hero. */
    default List<HeroOption> heroes() {
        return List.of();
    }

    /** The same book, with every run and battle played by one of its heroes. */
    default StudyBook<G> withHero(String id) {
        throw new IllegalArgumentException("There is no hero \"" + id + "\".");
    }

    /** The run's hero; empty in a mode without a choice of hero. */
    default String hero(G game) {
        return "";
    }

    /** The moves that {@link #start} makes for the player, such as picking the hero whose turn it is. */
    default IntList opening(int gameIndex) {
        return new IntList();
    }

    /** A new run, after its opening. */
    default G start(int seed, int gameIndex) {
        G game = mode().start(seed);
        for (int action : opening(gameIndex).toArray()) {
            game.apply(action, Events.NONE);
        }
        return game;
    }

    /** Replaces the list's contents with the items that a draft's legal actions take, each once. */
    default void offer(G game, IntList out) {
        IntList legal = new IntList();
        game.options(legal);
        out.clear();
        for (int i = 0; i < legal.size(); i++) {
            int item = itemTaken(game, legal.get(i));
            if (item >= 0 && !out.contains(item)) {
                out.add(item);
            }
        }
    }

    /** What all the items of the shop that the player is in would cost; 0 elsewhere. */
    default int stockPrice(G game) {
        return 0;
    }

    /** What a player who thinks nothing through does in a battle. */
    default int obviousMove(G game, IntList options) {
        return options.get(0);
    }

    default int filler() {
        return itemIn(Item.Role.FILLER);
    }

    default int blank() {
        return itemIn(Item.Role.BLANK);
    }

    /** The first item, if a pack has removed the one in that role. */
    private int itemIn(Item.Role role) {
        for (int item = 0; item < items().size(); item++) {
            if (items().get(item).role() == role) {
                return item;
            }
        }
        return 0;
    }

    /** The battle numbers that stand for early, mid and late. The first battle is number 1. */
    List<Integer> stages();

    /** One battle. Play it while {@link #inBattle}; it was won if {@link #battlesWon} rose. */
    G battle(IntList items, int number, int enemyHpPercent, int seed);

    /** Adds an item to what the player holds. It changes the game, which must be between battles. */
    void give(G game, int item);

    /** The keys of the entries that the player now has before them, such as "enemy goblin" or "card sting", a card once for each copy. */
    List<String> onTable(G game);

    /** For each edition from the first, what its built-in items were measured to be worth. */
    List<String> yardsticks();

    /** Whether two runs' decks can be set against each other. */
    default boolean hasDuels() {
        return false;
    }

    /** The share of many battles that the first run's deck wins against the second's, under this book's rules. */
    default double duel(G first, G second) {
        throw new UnsupportedOperationException("This mode has no duels");
    }

    /** Whether holding several cards of a tag earns a bonus. */
    default boolean hasBuilds() {
        return false;
    }

    int battlesLost(G game);

    /** The length of the current or latest battle. */
    int turns(G game);

    /** Whether the current or latest battle ran into the mode's turn limit. */
    boolean hitTurnLimit(G game);

    /** The enemy of the current or latest battle. */
    String enemy(G game);

    /** Whether a battle that plays itself will play this card of the player's. Where the player chooses, any card may be played. */
    default boolean willPlay(G game, String card) {
        return true;
    }
}
