package cardclash.core.pack;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertTimeoutPreemptively;

import cardclash.Books;
import cardclash.bots.RandomBot;
import cardclash.core.data.IntList;
import cardclash.core.data.Json;
import cardclash.core.data.Rng;
import cardclash.core.game.Events;
import cardclash.core.game.Game;
import cardclash.core.game.Listing;
import cardclash.core.game.Rulebook;
import cardclash.core.playbook.StudyBook;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Any pack is either refused with a line number, or survives random runs. {@code -Dfuzz.packs=N} tries more packs a
 * mode, {@code -Dfuzz.from=N} starts at a later seed, and {@code -Dfuzz.mode=M} tries one mode.
 */
class PackFuzzTest {
    private static final int FROM = Integer.getInteger("fuzz.from", 0);
    private static final int PACKS = Integer.getInteger("fuzz.packs", 150);
    /** Only a run that can never end gets near this. */
    private static final int MAX_ACTIONS = 200_000;
    /** Tells a hang from work, on any machine. */
    private static final Duration FOR_EVER = Duration.ofMinutes(2);

    private static final int REPAIRS = 4;

    static Stream<String> modes() {
        return Books.IDS.stream().filter(id -> id.equals(System.getProperty("fuzz.mode", id)));
    }

    @ParameterizedTest
    @MethodSource("modes")
    void aPackIsRefusedWithALineOrSurvivesRandomRuns(String mode) throws IOException {
        Rulebook<?> rulebook = Books.rulebook(mode);
        Catalog builtIn = rulebook.catalog(rulebook.today());
        int played = 0;
        for (int seed = FROM; seed < FROM + PACKS; seed++) {
            PackMaker maker = new PackMaker(rulebook, builtIn, new Rng(Rng.derive(seed, 0)));
            String[] text = {seed % 3 == 0 ? maker.mutated() : maker.generated()};
            int runSeed = seed;
            try {
                played += assertTimeoutPreemptively(FOR_EVER, () -> tryPack(rulebook, text, runSeed)) ? 1 : 0;
            } catch (AssertionError | RuntimeException failure) {
                Path file = Files.writeString(Path.of("target", "fuzz-" + mode + "-" + seed + ".ini"), text[0]);
                throw new AssertionError(file + ": " + failure, failure);
            }
        }
        System.out.println(mode + ": " + played + " of " + PACKS + " packs passed the checker, some after cuts");
        assertThat(played).as("packs that reached a run").isGreaterThan(PACKS / 3);
    }

    /** A refused pack loses the lines at fault and is tried again, or few of the wilder ones would ever be played. */
    private static boolean tryPack(Rulebook<?> rulebook, String[] text, int seed) {
        for (int repairs = 0; repairs <= REPAIRS; repairs++) {
            StudyBook<?> book;
            try {
                book = Books.of(rulebook.id(), rulebook.today().plus(Pack.read("fuzz", text[0])));
            } catch (PackException refused) {
                text[0] = without(refused.problems(), text[0]);
                continue;
            }
            survive(book, seed);
            return true;
        }
        return false;
    }

    private static String without(List<Problem> problems, String text) {
        String[] lines = text.split("\n", -1);
        for (Problem problem : problems) {
            assertThat(problem.pack()).as(problem.text()).isEqualTo("fuzz");
            assertThat(problem.line()).as(problem.text()).isBetween(1, lines.length);
            assertThat(problem.message()).matches("(?s).+[.?]\"?");
            int line = problem.line() - 1;
            boolean heading = lines[line].startsWith("[");
            do {
                lines[line++] = "";
            } while (heading && line < lines.length && !lines[line].startsWith("["));
        }
        return String.join("\n", lines);
    }

    private static <G extends Game<G>> void survive(StudyBook<G> book, int seed) {
        for (Listing listing : book.mode().catalogue()) {
            assertThat(listing.name()).as(listing.id()).isNotBlank();
            assertThat(listing.text()).as(listing.id()).doesNotContain("null");
        }
        Rng rng = new Rng(seed);
        playOut(book, book.mode().start(rng.next()), rng);
        playOut(book, book.start(rng.next(), seed), rng);

        IntList deck = new IntList();
        deck.add(book.filler());
        deck.add(book.blank());
        deck.add(rng.below(book.items().size()));
        G battle = book.battle(deck, rng.pick(book.stages()), 100, seed);
        RandomBot<G> bot = new RandomBot<>(seed);
        for (int actions = 0; book.inBattle(battle); actions++) {
            assertThat(actions).as("actions in a battle test").isLessThan(MAX_ACTIONS);
            battle.apply(bot.choose(battle), Events.NONE);
        }
    }

    private static <G extends Game<G>> void playOut(StudyBook<G> book, G game, Rng rng) {
        RandomBot<G> bot = new RandomBot<>(rng.next());
        IntList held = new IntList();
        for (int actions = 0; !game.over(); actions++) {
            assertThat(actions).as("actions in a run").isLessThan(MAX_ACTIONS);
            int action = bot.choose(game);
            if (rng.below(10 + actions / 4) > 0) {
                game.apply(action, Events.NONE);
                continue;
            }
            assertThat(game.describe(action)).isNotBlank();
            book.holdings(game, held);
            assertThat(book.itemTaken(game, action)).isLessThan(book.items().size());
            assertThat(book.figures(game).hp()).isNotNegative();
            G reloaded = reloaded(game);
            reloaded.apply(action, Events.NONE);
            game.apply(action, (kind, source, target, amount) -> {});
            assertThat(reloaded.save().toString()).isEqualTo(game.save().toString());
        }
        assertThat(reloaded(game).score()).isEqualTo(game.score()).isNotNegative();
    }

    private static <G extends Game<G>> G reloaded(G game) {
        return game.mode().load(Json.parse(game.save().toString()));
    }
}
