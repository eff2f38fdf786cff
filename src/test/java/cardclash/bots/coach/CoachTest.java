package cardclash.bots.coach;

import static org.assertj.core.api.Assertions.assertThat;

import cardclash.Books;
import cardclash.Modes;
import cardclash.bots.Bot;
import cardclash.bots.draft.Drafters;
import cardclash.bots.play.Bots;
import cardclash.bots.play.BotsTest;
import cardclash.core.data.IntList;
import cardclash.core.data.Json;
import cardclash.core.game.ActionKind;
import cardclash.core.game.Events;
import cardclash.core.game.Game;
import cardclash.core.game.GameContract;
import cardclash.core.game.Replay;
import cardclash.core.pack.Challenge;
import cardclash.core.playbook.StudyBook;
import cardclash.forge.run.ForgeRun;
import cardclash.forge.run.Preview;
import cardclash.store.ModeName;
import cardclash.store.SavedRun;
import cardclash.store.Standing;
import cardclash.web.coach.Advice;
import cardclash.web.coach.Question;
import cardclash.web.worker.Answers;
import cardclash.web.worker.Coached;
import cardclash.web.worker.WorkerMain;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Hints as the page gets them: from the worker, which is sent a saved run. */
class CoachTest {
    private static final int HURRIED_RUNS = Integer.getInteger("hint.runs", 8);
    private static final int MAX_MOVES = 3000;
    private static final List<Coached<?, ?>> MODES = WorkerMain.modes();

    static Stream<StudyBook<?>> books() {
        return BotsTest.books();
    }

    static Stream<StudyBook<?>> firstEditions() {
        return Stream.of(Books.CLASSIC, Books.FIRST_FORGE, Books.AUTO);
    }

    private static <G extends Game<G>> Advice ask(StudyBook<G> book, G game, boolean withTrials) {
        return ask(book, game.save().toString(), withTrials);
    }

    /** The worker's clock either stands still or races. */
    private static Advice ask(StudyBook<?> book, String snapshot, boolean withTrials) {
        Standing standing = new Standing(
                "run",
                ModeName.of(book.mode().id()),
                "",
                "",
                "",
                false,
                false,
                0,
                1,
                false,
                true,
                "",
                "",
                Challenge.NONE);
        SavedRun run = new SavedRun(
                standing,
                book.mode().ruleset().packs().edition(),
                List.of(),
                false,
                false,
                false,
                1,
                List.of(),
                Json.parse(snapshot));
        double[] now = {0};
        List<Json> answers = new ArrayList<>();
        new Answers(MODES, () -> now[0] += withTrials ? 0 : 1000)
                .answer(Question.about(run, Question.Kind.HINT), answers::add);
        assertThat(answers).hasSize(1);
        return Advice.read(Json.parse(answers.get(0).toString()));
    }

    private static ForgeRun freeKill() {
        return Replay.decode(Blunders.FREE_KILL).play(Modes.FIRST_FORGE, Blunders.FREE_KILL_MOVES);
    }

    private static void expectTheKill(String snapshot, boolean withTrials) {
        ForgeRun run = freeKill();
        Advice coach = ask(Books.FIRST_FORGE, snapshot, withTrials);
        assertThat(run.kind(coach.action())).as(coach.words()).isEqualTo(ActionKind.PLAY);
        assertThat(Preview.of(run).kills()).isEmpty();
        assertThat(Preview.of(run.after(coach.action())).kills()).hasSize(1);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aFreeCardThatKillsIsAdvised(boolean withTrials) {
        expectTheKill(freeKill().save().toString(), withTrials);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void soItIsFromASaveThatLacksTheEncounter(boolean withTrials) {
        String snapshot = freeKill().save().toString();
        assertThat(snapshot).contains("encounter");
        expectTheKill(snapshot.replace("encounter", "unknown"), withTrials);
    }

    @ParameterizedTest
    @MethodSource("books")
    <G extends Game<G>> void thePageAndTheLabGiveTheLiveGamesHintsToTheEnd(StudyBook<G> book) {
        G game = book.start(3, 0);
        Bot<G> lab = Hint.follower(Books.evaluation(book));
        for (int move = 0; !game.over() && !game.won(); move++) {
            assertThat(move).isLessThan(MAX_MOVES);
            Hint<G> live = new Hint<>(Books.evaluation(book), game);
            Advice page = ask(book, game, true);
            assertThat(ask(book, game, false).words())
                    .as("with no time")
                    .isEqualTo(new Hint<>(Books.evaluation(book), game, () -> false).words());
            assertThat(page.words()).isEqualTo(live.words());
            assertThat(List.of(page.action(), lab.choose(game))).containsOnly(live.action());
            game.apply(page.action(), Events.NONE);
        }
        assertThat(book.battlesWon(game)).isGreaterThan(3);
    }

    @ParameterizedTest
    @MethodSource("books")
    <G extends Game<G>> void aPlaybookSaysTheSameOfAReloadedGame(StudyBook<G> book) {
        for (int seed = 0; seed < 6; seed++) {
            G game = book.start(seed, seed);
            Bot<G> bot = seed < 2 ? Bots.drafting(book, Drafters.seasoned(book), seed) : Bots.random(book, seed);
            while (!game.over()) {
                game.apply(bot.choose(game), Events.NONE);
                G reloaded = book.mode().load(Json.parse(game.save().toString()));
                assertThat(readings(book, reloaded)).isEqualTo(readings(book, game));
            }
        }
    }

    private static <G extends Game<G>> List<Object> readings(StudyBook<G> book, G game) {
        IntList held = new IntList();
        book.holdings(game, held);
        List<Object> readings = new ArrayList<>(List.of(
                Arrays.toString(held.toArray()),
                book.hero(game),
                book.inBattle(game),
                book.isDraft(game),
                book.isArranging(game),
                book.battlesWon(game),
                book.battlesLost(game),
                book.ownHealth(game),
                book.enemyHealth(game),
                book.figures(game),
                book.turns(game),
                book.hitTurnLimit(game),
                book.enemy(game)));
        for (int action : GameContract.legal(game)) {
            readings.add(game.describe(action));
            readings.add(book.itemTaken(game, action));
        }
        return readings;
    }

    /** What a slow phone gets. {@code -Dhint.runs=N} measures it. */
    @ParameterizedTest
    @MethodSource("books")
    <G extends Game<G>> void hintsWithNoTimeForTrialsStillWinRuns(StudyBook<G> book) {
        int wins = 0;
        for (int seed = 0; seed < HURRIED_RUNS; seed++) {
            wins += followInAHurry(book, book.start(seed, seed)).won() ? 1 : 0;
        }
        System.out.println(book.mode().id() + ": hurried hints won " + wins + " of " + HURRIED_RUNS + " runs");
        assertThat(wins).isGreaterThanOrEqualTo(HURRIED_RUNS / 4);
    }

    private static <G extends Game<G>> G followInAHurry(StudyBook<G> book, G game) {
        for (int move = 0; !game.over() && !game.won(); move++) {
            assertThat(move).as("hints that go round in a circle").isLessThan(MAX_MOVES);
            game.apply(ask(book, game, false).action(), Events.NONE);
        }
        return game;
    }

    @ParameterizedTest
    @MethodSource("firstEditions")
    <G extends Game<G>> void everyRunOfFormatOneKeepsAllThatItHeldAndTakesHints(StudyBook<G> book) throws IOException {
        List<Path> files;
        try (Stream<Path> listed = Files.list(
                Path.of("src/test/resources/saves/format-1", book.mode().id()))) {
            files = listed.sorted().toList();
        }
        assertThat(files).isNotEmpty();
        for (Path file : files) {
            Json state = Json.parse(Files.readString(file)).get("state");
            G game = book.mode().load(state);
            expectAllOf(state, game.save());
            if (!game.over()) {
                Advice coach = ask(book, state.toString(), true);
                assertThat(coach.words()).as("%s", file).startsWith(game.describe(coach.action()) + ": ");
                followInAHurry(book, game);
            }
        }
    }

    private static void expectAllOf(Json old, Json saved) {
        if (old.isObject()) {
            old.members().forEach(member -> expectAllOf(member, saved.get(member.name())));
        } else {
            assertThat(saved).hasToString(old.toString());
        }
    }
}
