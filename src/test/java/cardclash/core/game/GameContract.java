package cardclash.core.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import cardclash.core.data.IntList;
import cardclash.core.data.Json;
import cardclash.core.data.Rng;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What every mode owes the page, bots and saves, checked at each step of seeded random play. */
public final class GameContract<G extends Game<G>> {
    private final Mode<G> mode;
    private Consumer<G> invariant = game -> {};
    private IntFunction<G> start;
    private BiConsumer<G, Rng> reorderHidden = Game::scrambleHidden;
    private IntPredicate avoided = action -> false;
    private Set<String> scratch = Set.of();
    private IntPredicate mayBeUnlisted = action -> false;
    private Function<G, List<Integer>> unlistedCandidates = game -> List.of();

    public GameContract(Mode<G> mode) {
        this.mode = mode;
        start = mode::start;
    }

    /** The mode's own check of every state reached. */
    public GameContract<G> invariant(Consumer<G> check) {
        invariant = check;
        return this;
    }

    /** Another opening for a seed, to reach states that random play seldom does. */
    public GameContract<G> startingWith(IntFunction<G> opening) {
        start = opening;
        return this;
    }

    /** A way of the test's own to change hidden facts alone. The default is a scramble with another seed. */
    public GameContract<G> hiding(BiConsumer<G, Rng> reorder) {
        reorderHidden = reorder;
        return this;
    }

    /** Actions that are checked but never taken, such as giving up. */
    public GameContract<G> avoiding(IntPredicate actions) {
        avoided = actions;
        return this;
    }

    /** Fields, as "Class.field", that mean nothing between actions. A reload must bring back every other. */
    public GameContract<G> scratch(String... fields) {
        scratch = Set.of(fields);
        return this;
    }

    /** Actions that may be allowed without being listed. Those of the candidates that are allowed are played too. */
    public GameContract<G> unlisted(IntPredicate actions, Function<G, List<Integer>> candidates) {
        mayBeUnlisted = actions;
        unlistedCandidates = candidates;
        return this;
    }

    /** Plays the seeds from 0, each until no action is legal or for {@code steps}, and returns the games as they ended. */
    public List<G> check(int seeds, int steps) {
        List<G> games = new ArrayList<>();
        for (int seed = 0; seed < seeds; seed++) {
            try {
                games.add(play(seed, steps));
            } catch (AssertionError | RuntimeException failure) {
                throw new AssertionError(mode.id() + ", seed " + seed + ": " + failure.getMessage(), failure);
            }
        }
        return games;
    }

    public static List<Integer> legal(Game<?> game) {
        IntList out = new IntList();
        out.add(-1); // legal() must replace what the list held.
        game.legal(out);
        return Arrays.stream(out.toArray()).boxed().toList();
    }

    private G play(int seed, int steps) {
        Rng rng = new Rng(~seed);
        G game = start.apply(seed);
        // This twin is never copied, reloaded or listened to, so it shows up any state that those lose or disturb.
        G twin = start.apply(seed);
        G reloaded = reload(game);
        invariant.accept(game);
        for (int step = 0; step < steps; step++) {
            List<Integer> legal = legal(game);
            if (legal.isEmpty()) {
                assertThat(game.over()).as("a game without actions is over").isTrue();
                break;
            }
            String before = text(game);
            checkRefusals(game, legal);
            checkScramble(game, legal, rng);
            int action = rng.pick(Stream.concat(legal.stream(), allowedUnlisted(game))
                    .filter(each -> !avoided.test(each))
                    .toList());
            assertThat(game.describe(action)).isNotBlank();
            assertThat(game.kind(action)).isNotNull();
            G copy = game.copy();
            copy.apply(action, Events.NONE);
            assertThat(text(game))
                    .as("after refused actions and moves on copies")
                    .isEqualTo(before);

            game.apply(
                    action, (kind, source, target, amount) -> assertThat(kind).isNotNull());
            twin.apply(action, Events.NONE);

            String after = text(twin);
            assertThat(text(game)).as("with a listener").isEqualTo(after);
            assertThat(text(copy)).as("the copy").isEqualTo(after);
            reloaded.apply(action, Events.NONE);
            assertThat(text(reloaded)).as("the reloaded save").isEqualTo(after);
            invariant.accept(game);
            reloaded = reload(game);
            assertThat(Fields.differing(twin, reloaded, scratch))
                    .as("lost by a reload")
                    .isEmpty();
            assertThat(Fields.differing(twin, copy, scratch))
                    .as("lost by a copy")
                    .isEmpty();
            game = step % 2 == 0 ? copy : game;
        }
        return game;
    }

    private Stream<Integer> allowedUnlisted(G game) {
        return unlistedCandidates.apply(game).stream().filter(action -> game.refusal(action) == null);
    }

    private void checkRefusals(G game, List<Integer> legal) {
        assertThat(legal).doesNotHaveDuplicates().allMatch(action -> action >= 0 && game.refusal(action) == null);
        IntStream near = legal.stream().flatMapToInt(action -> IntStream.rangeClosed(action - 2, action + 2));
        IntStream anywhere =
                IntStream.concat(IntStream.range(-1, 16), IntStream.of(Integer.MIN_VALUE, Integer.MAX_VALUE));
        IntStream.concat(near, anywhere)
                .distinct()
                .filter(action -> !legal.contains(action))
                .filter(action -> !mayBeUnlisted.test(action) || game.refusal(action) != null)
                .forEach(action -> {
                    String refusal = game.refusal(action);
                    assertThat(refusal).as("refusal of %d", action).isNotBlank();
                    assertThatThrownBy(() -> game.apply(action, (kind, source, target, amount) -> {
                                throw new AssertionError("A refused action sent " + kind);
                            }))
                            .isInstanceOf(IllegalActionException.class)
                            .hasMessage(refusal);
                });
    }

    private void checkScramble(G game, List<Integer> legal, Rng rng) {
        G one = game.copy();
        G other = game.copy();
        reorderHidden.accept(other, new Rng(rng.next()));
        int seed = rng.next();
        one.scrambleHidden(new Rng(seed));
        other.scrambleHidden(new Rng(seed));
        assertThat(legal(one)).as("actions after a scramble").isEqualTo(legal);
        assertThat(text(other)).as("a scramble forgets the hidden facts").isEqualTo(text(one));
    }

    private G reload(G game) {
        return mode.load(Json.parse(game.save().toString()));
    }

    private static String text(Game<?> game) {
        return List.of(
                        game.save(),
                        legal(game),
                        game.phaseId(),
                        game.over(),
                        game.won(),
                        game.score(),
                        game.stage(),
                        game.cardPlays())
                .toString();
    }
}
