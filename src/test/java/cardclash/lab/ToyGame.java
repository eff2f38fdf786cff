package cardclash.lab;

import cardclash.core.data.IntList;
import cardclash.core.data.Json;
import cardclash.core.data.Rng;
import cardclash.core.game.ActionKind;
import cardclash.core.game.Events;
import cardclash.core.game.Game;
import cardclash.core.game.IllegalActionException;
import cardclash.core.game.Mode;
import java.util.Arrays;
import java.util.List;

/** One run of a {@link Toy}. */
public final class ToyGame implements Game<ToyGame> {
    enum Phase {
        DRAFT,
        BATTLE,
        OVER
    }

    private static final int OFFER_SIZE = 3;

    private final Toy toy;
    final int[] copies;
    int[] offer = {};
    Phase phase = Phase.BATTLE;
    int wins;
    boolean lost;
    boolean hitLimit;
    private int lastBattle;
    private int enemyHpPercent = 100;
    private int plays;
    private int runSeed;
    private Rng rng;

    private ToyGame(Toy toy, int[] copies, int seed) {
        this.toy = toy;
        this.copies = copies;
        runSeed = seed;
        rng = new Rng(Rng.derive(seed, 0));
    }

    static ToyGame run(Toy toy, int seed) {
        ToyGame game = new ToyGame(toy, new int[toy.items().size()], seed);
        game.lastBattle = toy.battles();
        game.deal();
        return game;
    }

    static ToyGame battle(Toy toy, int[] copies, int number, int enemyHpPercent, int seed) {
        ToyGame game = new ToyGame(toy, copies, seed);
        game.wins = number - 1;
        game.lastBattle = number;
        game.enemyHpPercent = enemyHpPercent;
        return game;
    }

    /** Up to three different cards, by weight. */
    private void deal() {
        double[] weights = new double[copies.length];
        int available = 0;
        for (int item = 0; item < weights.length; item++) {
            weights[item] = toy.offerWeight(runSeed, item);
            available += weights[item] > 0 ? 1 : 0;
        }
        offer = new int[Math.min(OFFER_SIZE, available)];
        for (int slot = 0; slot < offer.length; slot++) {
            offer[slot] = draw(weights);
            weights[offer[slot]] = 0;
        }
        phase = offer.length > 0 ? Phase.DRAFT : Phase.BATTLE;
    }

    private int draw(double[] weights) {
        double total = 0;
        for (double weight : weights) {
            total += weight;
        }
        double left = uniform() * total;
        int drawn = -1;
        for (int item = 0; item < weights.length && left >= 0; item++) {
            if (weights[item] > 0) {
                drawn = item;
                left -= weights[item];
            }
        }
        return drawn;
    }

    private double uniform() {
        return (rng.next() >>> 8) / (double) (1 << 24);
    }

    private int actionCount() {
        return switch (phase) {
            case DRAFT -> offer.length;
            case BATTLE -> 1;
            case OVER -> 0;
        };
    }

    @Override
    public void legal(IntList out) {
        out.clear();
        for (int action = 0; action < actionCount(); action++) {
            out.add(action);
        }
    }

    @Override
    public String refusal(int action) {
        return action >= 0 && action < actionCount() ? null : "No such action";
    }

    @Override
    public void apply(int action, Events out) {
        IllegalActionException.check(this, action);
        if (phase == Phase.DRAFT) {
            copies[offer[action]]++;
            phase = Phase.BATTLE;
            return;
        }
        plays++;
        hitLimit = toy.reachesTurnLimit(copies, wins + 1);
        lost = uniform() >= toy.winChance(copies, wins + 1, enemyHpPercent);
        wins += lost ? 0 : 1;
        if (lost || wins == lastBattle) {
            phase = Phase.OVER;
        } else {
            deal();
        }
    }

    @Override
    public ToyGame copy() {
        ToyGame twin = new ToyGame(toy, copies.clone(), runSeed);
        twin.offer = offer;
        twin.phase = phase;
        twin.wins = wins;
        twin.lost = lost;
        twin.hitLimit = hitLimit;
        twin.lastBattle = lastBattle;
        twin.enemyHpPercent = enemyHpPercent;
        twin.plays = plays;
        twin.rng = rng.copy();
        return twin;
    }

    @Override
    public void scrambleHidden(Rng source) {
        runSeed = source.next();
        rng = new Rng(source.next());
    }

    @Override
    public ActionKind kind(int action) {
        return phase == Phase.DRAFT ? ActionKind.CHOICE : ActionKind.PLAY;
    }

    @Override
    public String describe(int action) {
        return phase == Phase.DRAFT ? "Take " + toy.items().get(offer[action]).name() : "Fight";
    }

    @Override
    public Mode<ToyGame> mode() {
        return toy;
    }

    @Override
    public Json save() {
        return Json.object()
                .put("phase", phaseId())
                .put("wins", wins)
                .put("deck", Arrays.toString(copies))
                .put("rng", rng.state());
    }

    @Override
    public String phaseId() {
        return switch (phase) {
            case DRAFT -> "draft";
            case BATTLE -> "battle";
            case OVER -> "over";
        };
    }

    @Override
    public boolean over() {
        return phase == Phase.OVER;
    }

    @Override
    public boolean won() {
        return wins >= toy.battles();
    }

    @Override
    public int score() {
        return wins;
    }

    @Override
    public int stage() {
        return Math.min(wins + 1, toy.battles());
    }

    @Override
    public List<String> deckTitles() {
        return List.of();
    }

    @Override
    public int cardPlays() {
        return plays;
    }
}
