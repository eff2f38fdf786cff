package cardclash.forge.run;

import static org.assertj.core.api.Assertions.assertThat;

import cardclash.Modes;
import cardclash.core.game.GameContract;
import cardclash.forge.battle.Fight;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class RandomPlayTest {
    private static final int RUNS = Integer.getInteger("forge.runs", 600);

    @Test
    void randomRunsEndAndKeepEveryPromise() {
        RandomPlayer player = new RandomPlayer();
        for (int seed = 0; seed < RUNS; seed++) {
            try {
                player.play(seed);
            } catch (AssertionError | RuntimeException failure) {
                throw new AssertionError("Seed " + seed + ": " + failure.getMessage(), failure);
            }
        }
        System.out.println(RUNS + " Signal Forge runs: " + player.summary());
        assertThat(player.phases).containsAll(List.of(Phase.values()).subList(1, Phase.values().length));
        assertThat(player.verbs).contains(Actions.Verb.values());
        assertThat(player.topFloor).isGreaterThan(20);
        assertThat(List.of(player.previews, player.undos, player.reloads)).allMatch(count -> count > RUNS / 2);
    }

    @Test
    void theModeKeepsTheGameContractAtEveryStep() {
        List<ForgeRun> runs = new GameContract<>(Modes.FORGE)
                .startingWith(Runs::anywhere)
                .avoiding(action -> action == Actions.ABANDON)
                .scratch(
                        // End Turn writes each of these before it reads it.
                        "Fight.fixedTempo",
                        "Fight.fixedStatic",
                        "Fight.fixedShield",
                        "Foe.dealtByTrigger",
                        // Each play begins by clearing it.
                        "Fight.sealed",
                        // Only Preview reads it, on a copy, which begins without it.
                        "Fight.rolled",
                        // It says only whether a list must be copied before it is changed.
                        "Fight.sharesCards")
                .invariant(RandomPlayer::checkState)
                .check(20, 120);
        assertThat(runs).anyMatch(ForgeRun::over).anyMatch(run -> run.cardPlays() > 20);
    }

    @Test
    void aFightThatNeitherSideCanWinEndsInFatigue() {
        ForgeRun run = Runs.stage(Runs.onFloor(1, 1, "shield-battery"), List.of("static-mite"));
        Fight fight = run.fight();
        fight.piles.moveAll(Fight.DRAW, Fight.EXHAUST);
        fight.turn.shield = 2;
        while (fight.round < 100) Runs.act(run, Actions.END_TURN);
        assertThat(run.player.hp).isEqualTo(40);

        List<Integer> hp = new ArrayList<>();
        for (int i = 0; i < 6; i++) hp.add(Runs.act(run, Actions.END_TURN).player.hp);
        assertThat(hp).containsExactly(40, 38, 33, 24, 10, 0);
        assertThat(run.over()).isTrue();
    }
}
