package cardclash.store;

import static org.assertj.core.api.Assertions.assertThat;

import cardclash.Books;
import cardclash.Modes;
import cardclash.bots.RandomBot;
import cardclash.classic.run.ClassicRun;
import cardclash.core.data.IntList;
import cardclash.core.data.Rng;
import cardclash.core.game.Events;
import cardclash.core.game.Game;
import cardclash.core.game.Mode;
import cardclash.core.game.Replay;
import cardclash.forge.run.ForgeRun;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.TreeSet;
import java.util.function.ToIntFunction;
import org.junit.jupiter.api.Test;

/** Any mix of starts, moves, imports, second tabs and failed writes leaves every touched run reachable. */
class NoRunIsLostTest {
    @Test
    void inShortRunsThatOftenEnd() {
        int parted = 0;
        for (int seed = 0; seed < 120; seed++) {
            Rng rng = new Rng(seed);
            parted += new World<>(Modes.CLASSIC, seed, 25, game -> new RandomBot<ClassicRun>(rng.next()).choose(game))
                    .run(80);
        }
        assertThat(parted).as("copies that parted").isGreaterThan(100);
    }

    @Test
    void inLongRunsThatFillPagesOfMoves() {
        for (int seed = 0; seed < 8; seed++) {
            Rng rng = new Rng(seed);
            new World<>(
                            Modes.FORGE,
                            seed,
                            400,
                            game -> rng.below(300) == 0
                                    ? new RandomBot<ForgeRun>(rng.next()).choose(game)
                                    : Marathon.next(game))
                    .run(50);
        }
    }

    /** A run's id and the moves that it had at some moment. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared as a whole.
    private record Moment(String run, int[] moves) {}

    /** Two devices with two tabs each. */
    private static final class World<G extends Game<G>> {
        private final Mode<G> rules;
        private final int seed;
        private final int longestBurst;
        private final ToIntFunction<G> player;
        private final Rng rng;
        private final FakeCalendar calendar = new FakeCalendar();
        private final List<FakeStore> devices = List.of(new FakeStore(calendar), new FakeStore(calendar));
        private final List<Visit<G>> tabs = new ArrayList<>();

        /** What each tab has played or imported, and so must be able to reach. */
        private final List<List<Moment>> owed = new ArrayList<>();

        private final List<String> files = new ArrayList<>();
        private final List<List<Moment>> inFiles = new ArrayList<>();
        private int started;

        World(Mode<G> rules, int seed, int longestBurst, ToIntFunction<G> player) {
            this.rules = rules;
            this.seed = seed;
            this.longestBurst = longestBurst;
            this.player = player;
            rng = new Rng(Rng.derive(seed, 1));
            for (int tab = 0; tab < 4; tab++) {
                tabs.add(new Visit<>(rules, devices.get(tab / 2)));
                owed.add(new ArrayList<>());
            }
        }

        /** Returns how many second copies there are in the end. */
        int run(int steps) {
            for (int step = 0; step < steps; step++) {
                int tab = rng.below(4);
                step(tab);
                expectReachable(tabs.get(tab), owed.get(tab));
            }
            devices.forEach(device -> device.refuses = () -> false);
            for (int tab = 0; tab < 4; tab++) {
                // With room again, the next write brings all that was held in memory along.
                start(tabs.get(tab));
                expectReachable(new Visit<>(rules, devices.get(tab / 2)), owed.get(tab));
            }
            return swapBackups();
        }

        private void step(int tab) {
            Visit<G> visit = tabs.get(tab);
            FakeStore device = devices.get(tab / 2);
            switch (visit.session.hasRun() ? rng.below(14) : 0) {
                case 0 -> start(visit);
                case 1 -> visit.session.undoRestart();
                case 2 -> visit.session.resume();
                case 3 -> {
                    List<History.Entry> all = visit.history.all();
                    visit.session.resume(rng.pick(
                            all.isEmpty()
                                    ? List.of("")
                                    : all.stream().map(History.Entry::name).toList()));
                }
                case 4 -> {
                    files.add(visit.export());
                    inFiles.add(List.copyOf(owed.get(tab)));
                }
                case 5 -> {
                    if (!files.isEmpty()) {
                        int file = rng.below(files.size());
                        visit.restore(files.get(file));
                        owed.get(tab).addAll(inFiles.get(file));
                    }
                }
                case 6 -> {
                    int percent = rng.pick(List.of(0, 0, 30, 100));
                    device.refuses = () -> rng.chance(percent);
                }
                case 7 -> {
                    // The player has been warned unless all is stored.
                    if (!visit.vault.holdsUnsavedPlay()) {
                        tabs.set(tab, new Visit<>(rules, device));
                    } else {
                        assertThat(visit.warned).isTrue();
                    }
                }
                case 8 -> visit.enter("Ada");
                default -> play(visit, owed.get(tab));
            }
        }

        private void start(Visit<G> visit) {
            visit.start("run" + started++, rules.id().equals("forge") ? Marathon.SEED : "s" + rng.below(3));
        }

        private void play(Visit<G> visit, List<Moment> debts) {
            Run<G> run = visit.session.run();
            for (int left = rng.between(1, longestBurst); left > 0 && !run.hasEnded(); left--) {
                visit.session.act(player.applyAsInt(run.game()), Events.NONE);
            }
            debts.add(new Moment(run.id(), run.replay().moves().toArray()));
        }

        private void expectReachable(Visit<G> visit, List<Moment> debts) {
            List<Moment> found = new ArrayList<>();
            for (SavedRun run : visit.runs()) {
                IntList moves = Replay.decode(run.replay()).moves();
                found.add(new Moment(run.standing().run(), moves.toArray()));
                if (!run.standing().finished()) {
                    assertThat(Books.format(rules).open(run).moves()).isEqualTo(moves.size());
                }
            }
            for (Moment debt : debts) {
                assertThat(found).as("world %d, %s", seed, debt.run).anyMatch(copy -> continues(copy, debt));
            }
            assertThat(visit.told).isEmpty();
        }

        private static boolean continues(Moment copy, Moment earlier) {
            int length = earlier.moves.length;
            return copy.run.equals(earlier.run)
                    && copy.moves.length >= length
                    && Arrays.equals(copy.moves, 0, length, earlier.moves, 0, length);
        }

        /** Both devices end with the same runs, none of them twice, whatever is imported again. */
        private int swapBackups() {
            Visit<G> one = new Visit<>(rules, devices.get(0));
            Visit<G> other = new Visit<>(rules, devices.get(1));
            files.forEach(one::restore);
            other.restore(one.export());
            one.restore(other.export());
            for (String file : files) {
                assertThat(other.restore(file)).as("world %d", seed).isZero();
            }
            assertThat(copies(one)).as("world %d", seed).doesNotHaveDuplicates().isEqualTo(copies(other));
            return one.runs().size()
                    - new TreeSet<>(one.runs().stream()
                                    .map(run -> run.standing().run())
                                    .toList())
                            .size();
        }

        private List<String> copies(Visit<G> visit) {
            return visit.runs().stream()
                    .map(run -> run.standing().run() + " " + run.replay() + " "
                            + run.standing().finished())
                    .sorted()
                    .toList();
        }
    }
}
