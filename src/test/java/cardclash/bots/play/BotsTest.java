package cardclash.bots.play;

import static org.assertj.core.api.Assertions.assertThat;

import cardclash.Books;
import cardclash.auto.run.AutoRun;
import cardclash.bots.Bot;
import cardclash.bots.Options;
import cardclash.bots.draft.Drafter;
import cardclash.bots.draft.Drafters;
import cardclash.core.data.Rng;
import cardclash.core.game.ActionKind;
import cardclash.core.game.Events;
import cardclash.core.game.Game;
import cardclash.core.playbook.StudyBook;
import cardclash.forge.run.ForgeRun;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

public class BotsTest {
    private static final List<String> NAMES = List.of("random", "greedy", "search", "priority", "reckless");

    public static Stream<StudyBook<?>> books() {
        return Stream.of(Books.CLASSIC, Books.FORGE, Books.AUTO);
    }

    private static <G extends Game<G>> Bot<G> bot(String name, StudyBook<G> book, int seed) {
        Drafter<G> byList =
                Drafters.priority(book, IntStream.range(0, book.items().size()).toArray());
        return switch (name) {
            case "random" -> Bots.random(book, seed);
            case "greedy" -> Bots.greedy(book, seed);
            case "search" -> Bots.search(book, seed);
            case "priority" -> Bots.drafting(book, byList, seed);
            default -> Bots.reckless(book, byList, seed);
        };
    }

    /** The moves of a run, up to the given number of wins. */
    private static <G extends Game<G>> List<Integer> play(StudyBook<G> book, G game, Bot<G> bot, int wins) {
        List<Integer> moves = new ArrayList<>();
        while (!game.over() && book.battlesWon(game) < wins) {
            int action = bot.choose(game);
            assertThat(game.kind(action)).isNotEqualTo(ActionKind.ELECTIVE);
            game.apply(action, Events.NONE);
            moves.add(action);
        }
        return moves;
    }

    @ParameterizedTest
    @MethodSource("books")
    <G extends Game<G>> void noBotSeesHiddenFactsOrChangesTheGame(StudyBook<G> book) {
        for (String name : NAMES) {
            G game = book.start(7, 0);
            Bot<G> bot = bot(name, book, 1);
            Bot<G> twin = bot(name, book, 1);
            Rng chance = new Rng(99);
            while (!game.over() && book.battlesWon(game) < 3) {
                String before = game.save().toString();
                int action = bot.choose(game);
                assertThat(game.save().toString()).isEqualTo(before);
                assertThat(twin.choose(Options.resampled(game, chance)))
                        .as("%s at %s", name, game.phaseId())
                        .isEqualTo(action);
                game.apply(action, Events.NONE);
            }
        }
    }

    @ParameterizedTest
    @MethodSource("books")
    <G extends Game<G>> void theSameSeedsGiveTheSameMoves(StudyBook<G> book) {
        for (String name : NAMES) {
            assertThat(play(book, book.start(3, 1), bot(name, book, 5), 2))
                    .isNotEmpty()
                    .isEqualTo(play(book, book.start(3, 1), bot(name, book, 5), 2));
        }
    }

    @ParameterizedTest
    @MethodSource("books")
    <G extends Game<G>> void greedyClearlyBeatsRandom(StudyBook<G> book) {
        int games = book.battles() > 10 ? 12 : 100;
        assertThat(lead(book, "greedy", "random", games, book.battles())).isGreaterThan(2);
    }

    @ParameterizedTest
    @MethodSource("books")
    <G extends Game<G>> void searchIsNotClearlyBelowGreedy(StudyBook<G> book) {
        int games = book.battles() > 10 ? 6 : 30;
        assertThat(lead(book, "search", "greedy", games, Math.min(book.battles(), 10)))
                .isGreaterThan(-2);
    }

    /** The paired lead in battles won less battles lost, in standard errors. */
    private static <G extends Game<G>> double lead(StudyBook<G> book, String one, String other, int games, int wins) {
        double sum = 0;
        double squares = 0;
        for (int i = 0; i < games; i++) {
            int gap = progress(book, one, i, wins) - progress(book, other, i, wins);
            sum += gap;
            squares += gap * gap;
        }
        return sum == 0 ? 0 : sum / Math.sqrt((squares - sum * sum / games) * games / (games - 1));
    }

    private static <G extends Game<G>> int progress(StudyBook<G> book, String name, int index, int wins) {
        G game = book.start(Rng.derive(11, index), index);
        play(book, game, bot(name, book, index), wins);
        return book.battlesWon(game) - book.battlesLost(game);
    }

    @Test
    void charmsArePlacedAndNeverTakenOff() {
        StudyBook<AutoRun> book = Books.AUTO;
        for (String name : List.of("greedy", "search", "priority", "reckless")) {
            int placed = 0;
            for (int seed = 0; seed < 3; seed++) {
                AutoRun game = book.start(seed, seed);
                Bot<AutoRun> bot = bot(name, book, seed);
                while (!game.over()) {
                    int action = bot.choose(game);
                    assertThat(game.takesBack(action)).isFalse();
                    placed += book.isArranging(game) && game.kind(action) == ActionKind.CHOICE ? 1 : 0;
                    game.apply(action, Events.NONE);
                }
            }
            assertThat(placed).as(name).isPositive();
        }
    }

    @Test
    void aPolicyThatSwapsTargetsForEverIsStoppedAtTheLimit() {
        StudyBook<ForgeRun> book = Books.FORGE;
        Pilot.Policy<ForgeRun> dither = (game, options, rng) -> Options.first(game, options, ActionKind.CHOICE);
        Bot<ForgeRun> bot = new Pilot<>(book, dither, dither, dither, 1);
        ForgeRun game = book.start(1, 0);
        game.apply(bot.choose(game), Events.NONE);
        game.apply(bot.choose(game), Events.NONE);
        int actions = 1;
        for (int action = bot.choose(game);
                game.kind(action) != ActionKind.END_TURN && actions < 99;
                action = bot.choose(game)) {
            game.apply(action, Events.NONE);
            actions++;
        }
        assertThat(actions).isEqualTo(Bot.ACTION_LIMIT);
    }
}
