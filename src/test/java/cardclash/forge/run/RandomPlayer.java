package cardclash.forge.run;

import static org.assertj.core.api.Assertions.assertThat;

import cardclash.core.data.IntList;
import cardclash.core.data.Rng;
import cardclash.core.game.Events;
import cardclash.forge.battle.Fight;
import cardclash.forge.battle.Foe;
import cardclash.forge.battle.ForgeEvent;
import cardclash.forge.battle.Outlook;
import cardclash.forge.battle.Player;
import cardclash.forge.content.Ability;
import cardclash.forge.content.Stat;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** Plays whole runs at random, with checks cheap enough for a hundred thousand of them, and counts what it met. */
final class RandomPlayer {
    private static final int STEP_LIMIT = 100_000;
    private static final int RELOAD_EVERY = 60;

    final Set<Phase> phases = EnumSet.noneOf(Phase.class);
    final Set<Actions.Verb> verbs = EnumSet.noneOf(Actions.Verb.class);
    int steps;
    int previews;
    int undos;
    int reloads;
    int victories;
    int topFloor;
    int longestFight;

    private final IntList legal = new IntList();
    private final IntList plays = new IntList();
    /** By place in the played row: the run just before that play. */
    private final Map<Integer, ForgeRun> beforePlay = new HashMap<>();

    void play(int seed) {
        Rng rng = new Rng(~seed);
        ForgeRun run = Runs.anywhere(seed);
        ForgeRun reloaded = reload(run);
        for (int step = 0; !run.over(); step++, steps++) {
            require(step < STEP_LIMIT, "the run ends");
            int action = choose(run, rng);
            verbs.add(Actions.verb(action));
            apply(run, action);
            reloaded.apply(action, Events.NONE);
            require(
                    reloaded.player.hp == run.player.hp && reloaded.score() == run.score(),
                    "the reloaded run keeps step");
            if (rng.below(RELOAD_EVERY) == 0 || run.over()) {
                same(reloaded, run, "the reloaded run");
                reloaded = reload(run);
            }
            checkState(run);
            phases.add(run.phase);
            victories += run.phase == Phase.VICTORY ? 1 : 0;
            topFloor = Math.max(topFloor, run.floor);
            longestFight = Math.max(longestFight, run.phase.isFight() ? run.fight().round : 0);
        }
    }

    /** Mostly plays what it can, since a player who ends turns at random never sees a late floor. */
    private int choose(ForgeRun run, Rng rng) {
        run.legal(legal);
        legal.removeAt(legal.indexOf(Actions.ABANDON));
        require(!legal.isEmpty(), "there is a move other than giving up");
        if (run.phase != Phase.COMBAT || rng.chance(12)) return legal.get(rng.below(legal.size()));
        plays.clear();
        for (int i = 0; i < legal.size(); i++) {
            if (Actions.verb(legal.get(i)) == Actions.Verb.PLAY) plays.add(legal.get(i));
        }
        return plays.isEmpty() ? Actions.END_TURN : plays.get(rng.below(plays.size()));
    }

    private void apply(ForgeRun run, int action) {
        switch (Actions.verb(action)) {
            case END_TURN -> endTurn(run);
            case PLAY -> {
                Fight fight = run.fight();
                beforePlay.put(fight.size(Fight.ROW), run.copy());
                Outlook outlook = Outlook.of(run.fight(), Actions.first(action), Actions.second(action));
                run.apply(action, Events.NONE);
                require(outlook.isFinal() == (run.over() || fight.undos.isEmpty()), "the padlock tells the truth");
            }
            case UNDO -> {
                ForgeRun expected = beforePlay.get(Actions.second(action));
                expected.fight().target = run.fight().target;
                run.apply(action, Events.NONE);
                same(run, expected, "the run after an undo");
                undos++;
            }
            default -> run.apply(action, Events.NONE);
        }
    }

    private void endTurn(ForgeRun run) {
        Preview preview = Preview.of(run);
        Fight fight = run.fight();
        int hp = run.player.hp;
        List<Foe> foes = List.copyOf(fight.foes);
        int[] sums = new int[3];
        boolean[] drawing = {false};
        run.apply(Actions.END_TURN, (kind, source, target, amount) -> {
            drawing[0] |= kind == ForgeEvent.TURN_OVER;
            sums[0] += kind == ForgeEvent.HIT || kind == ForgeEvent.BLEED ? amount : 0;
            sums[1] += kind == ForgeEvent.HEAL && target == ForgeEvent.PLAYER ? amount : 0;
            sums[2] += kind == ForgeEvent.HURT && !drawing[0] ? amount : 0;
        });
        if (preview.rolled()) return;
        previews++;
        require(preview.dealt() == sums[0] && preview.taken() == sums[2], "the preview's damage is the outcome");
        require(preview.wins() == (!run.over() && !run.phase.isFight()), "the preview tells a win");
        if (!preview.fatigueRolled()) {
            require(preview.lethal() == run.over(), "the preview tells a defeat");
            require(
                    run.player.hp == Math.max(0, hp + sums[1] - preview.taken() - preview.fatigue()),
                    "the preview gives the HP left");
        }
        for (Foe foe : foes) {
            boolean killed = !fight.foes.contains(foe) && !foe.has(Ability.SPLIT);
            require(preview.kills().contains(foe.key) == killed, "the preview tells the kills");
        }
    }

    static void checkState(ForgeRun run) {
        Player player = run.player;
        require(player.hp <= player.maxHp && player.hp >= (run.over() ? 0 : 1), "HP is in range");
        require(
                player.credits >= 0 && player.charge >= 0 && (run.rig == null || player.deck.size() >= Player.MIN_DECK),
                "nothing is overdrawn");
        if (!run.phase.isFight()) return;
        Fight fight = run.fight();
        int[] places = new int[fight.piles.cards()];
        for (int pile = 0; pile < Fight.PILE_NAMES.size(); pile++) {
            for (int i = 0; i < fight.size(pile); i++) places[fight.number(pile, i)]++;
        }
        for (int count : places) require(count == 1, "every card is in one place");
        require(places.length >= player.deck.size(), "the whole deck is in the fight");
        require(fight.size(Fight.HAND) <= Fight.HAND_LIMIT, "the hand is within its limit");
        require(
                fight.energy() >= 0
                        && fight.shield() >= 0
                        && fight.tempo() >= 0
                        && fight.tempo() <= fight.stat(Stat.TEMPO_CAP),
                "the turn's figures are in range");
        boolean targeted = false;
        for (Foe foe : fight.foes) {
            require(foe.standing() && foe.hp <= foe.maxHp && foe.shield >= 0, "every enemy stands");
            targeted |= foe.key == fight.target;
        }
        require(targeted, "an enemy is the target");
    }

    private ForgeRun reload(ForgeRun run) {
        reloads++;
        return run.mode().load(run.save());
    }

    private static void same(ForgeRun actual, ForgeRun expected, String what) {
        assertThat(actual.save().toString()).as(what).isEqualTo(expected.save().toString());
    }

    private static void require(boolean holds, String promise) {
        if (!holds) throw new AssertionError("Not so: " + promise);
    }

    String summary() {
        return String.format(
                Locale.ROOT,
                "%,d moves, %,d previews, %,d undos, %,d reloads, %,d victories, top floor %d, longest fight %d rounds",
                steps,
                previews,
                undos,
                reloads,
                victories,
                topFloor,
                longestFight);
    }
}
