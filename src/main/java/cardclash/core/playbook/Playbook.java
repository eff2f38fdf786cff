package cardclash.core.playbook;

import cardclash.core.data.IntList;
import cardclash.core.game.Game;
import cardclash.core.game.Mode;
import java.util.List;

/**
 * What bots and analyses need of a mode beside its {@link Game}. An item is named by its place in
 * {@link #items()}. A playbook never changes, so threads may share one.
 */
public interface Playbook<G extends Game<G>> {
    Mode<G> mode();

    /** A new run. Where there are heroes, one is already chosen: they take turns by game index. */
    G start(int seed, int gameIndex);

    List<Item> items();

    /** A plain attack. */
    int filler();

    /** A card that does nothing and is never offered. */
    int blank();

    /** How many battles win a run. */
    int battles();

    /** The battle numbers that stand for early, mid and late. The first battle is number 1. */
    List<Integer> stages();

    /** Hero ids; empty in a mode without a choice of hero. */
    List<String> heroes();

    /** The same playbook, with every run and battle played by this hero. */
    Playbook<G> withHero(String id);

    /** The run's hero; empty in a mode without a choice of hero. */
    String hero(G game);

    /** Whether a battle is being fought, its mulligan included. */
    boolean inBattle(G game);

    /** Whether some legal action takes an item. */
    boolean isDraft(G game);

    /** The item that a legal action takes, or -1. */
    int itemTaken(G game, int action);

    /** Whether a legal action gives up a coming offer of items, which the state after it does not show. */
    default boolean forgoesOffer(G game, int action) {
        return false;
    }

    /** Whether a legal action is an event's choice that must be paid for. */
    default boolean charges(G game, int action) {
        return false;
    }

    /** What an event's choice says that it does, in sentences; empty for any other legal action. */
    default String promise(G game, int action) {
        return "";
    }

    /** Whether the player is placing charms. */
    boolean isArranging(G game);

    /** Replaces the contents of {@code out} with one entry per copy of each item held. */
    void holdings(G game, IntList out);

    int battlesWon(G game);

    int battlesLost(G game);

    /** Thousandths of max HP. After a battle, how it ended: 0 for the side that fell. */
    int ownHealth(G game);

    /** As {@link #ownHealth}, for the other side. */
    int enemyHealth(G game);

    /** For a hint's reason. Outside a turn that the player ends, all but the HP are 0. */
    Stakes stakes(G game);

    /** The length of the current or latest battle. */
    int turns(G game);

    /** Whether the current or latest battle ran into the mode's turn limit. */
    boolean hitTurnLimit(G game);

    /** The enemy of the current or latest battle. */
    String enemy(G game);

    /**
     * From any state between battles, a fresh battle of the next number with this deck, these relics
     * and this HP. It depends on nothing that the player cannot see.
     */
    G trial(G game, int seed);

    /** One battle. Play it while {@link #inBattle}; it was won if {@link #battlesWon} rose. */
    G battle(IntList items, int number, int enemyHpPercent, int seed);

    /** A copy of a state between battles that also holds the item. */
    G withItem(G game, int item);

    /** Every content number that can be set, as "id.field". */
    List<String> fields();

    int get(String field);

    /** A playbook whose content differs in one number. */
    Playbook<G> with(String field, int value);

    /** Text that changes whenever any content number does. */
    String fingerprint();

    /** HP in thousandths, rounded up so that only the fallen have 0. */
    static int perMille(int hp, int maxHp) {
        int scale = 1 + maxHp / 1_000_000;
        return hp <= 0 ? 0 : Math.max(1, (hp / scale * 1000 + maxHp / scale - 1) / (maxHp / scale));
    }

    /** A percentage of an enemy's HP, which leaves it alive. */
    static int scaled(int hp, int percent) {
        return Math.max(1, hp / 100 * percent + hp % 100 * percent / 100);
    }
}
