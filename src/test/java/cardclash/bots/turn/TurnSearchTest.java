package cardclash.bots.turn;

import static org.assertj.core.api.Assertions.assertThat;

import cardclash.Books;
import cardclash.bots.Bot;
import cardclash.bots.Options;
import cardclash.bots.draft.Drafters;
import cardclash.bots.play.Bots;
import cardclash.classic.run.ClassicRun;
import cardclash.core.data.IntList;
import cardclash.core.data.Rng;
import cardclash.core.game.ActionKind;
import cardclash.core.game.Events;
import cardclash.core.game.Game;
import cardclash.core.playbook.StudyBook;
import cardclash.core.playbook.TurnBook;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class TurnSearchTest {
    private static final TurnSearch.Reach WHOLE = new TurnSearch.Reach(100_000, 1_000_000);

    static Stream<StudyBook<?>> books() {
        return Stream.of(Books.CLASSIC, Books.FORGE);
    }

    /** Positions with a few cards in hand, from all through some runs. */
    private static <G extends Game<G>> List<G> positions(StudyBook<G> book) {
        List<G> all = new ArrayList<>();
        IntList hand = new IntList();
        for (int seed = 0; all.size() < 400; seed++) {
            G game = book.start(seed, seed);
            for (Bot<G> bot = Bots.drafting(book, Drafters.random(book), seed);
                    !game.over() && !game.won();
                    game.apply(bot.choose(game), Events.NONE)) {
                if (book.turnBook().inTurn(game)) {
                    book.turnBook().hand(game, hand);
                    if (hand.size() >= 3 && hand.size() <= 5) {
                        all.add(game.copy());
                    }
                }
            }
        }
        return all;
    }

    /** Every order of every copy, with nothing merged. */
    private static <G extends Game<G>> void everyOutcome(
            StudyBook<G> book, G start, G game, IntList unplayed, List<Outcome> out) {
        TurnBook<G> turns = book.turnBook();
        if (!turns.inTurn(game)) {
            out.add(Outcome.of(book, turns, start, game));
            return;
        }
        IntList options = new IntList();
        int end = game.options(options);
        IntList aims = new IntList();
        turns.aims(game, aims);
        for (int aim : aims.toArray()) {
            out.add(Outcome.of(book, turns, start, (aim < 0 ? game : game.after(aim)).after(end)));
        }
        for (int action : options.toArray()) {
            if (game.kind(action) == ActionKind.PLAY && unplayed.contains(turns.card(game, action))) {
                IntList rest = unplayed.copy();
                rest.removeAt(rest.indexOf(turns.card(game, action)));
                everyOutcome(book, start, game.after(action), rest, out);
            }
        }
    }

    @ParameterizedTest
    @MethodSource("books")
    <G extends Game<G>> void noOrderOfTheCardsWinsOrSurvivesBetterThanItsLines(StudyBook<G> book) {
        int tried = 0;
        int possible = 0;
        for (G game : positions(book)) {
            TurnSearch<G> search = new TurnSearch<>(book, book.turnBook(), game, WHOLE);
            G seen = Options.resampled(game, new Rng(0));
            IntList hand = new IntList();
            book.turnBook().hand(game, hand);
            List<Outcome> all = new ArrayList<>();
            everyOutcome(book, seen, seen, hand, all);
            assertThat(search.isComplete()).isTrue();
            tried += search.endings();
            possible += all.size();
            for (Line line : search.lines()) {
                assertThat(Outcome.of(book, book.turnBook(), seen, seen.after(line.moves())))
                        .isEqualTo(line.outcome());
            }
            // Where chance has a say, two orders that merge may roll differently.

            if (isFreeOfChance(book, game, hand, all)) {
                assertThat(all)
                        .allMatch(outcome -> search.lines().stream()
                                .anyMatch(line -> line.outcome().covers(outcome)));
            }
        }
        assertThat(tried).as("positions are merged").isLessThan(possible * 2 / 3);
    }

    private static <G extends Game<G>> boolean isFreeOfChance(
            StudyBook<G> book, G game, IntList hand, List<Outcome> all) {
        return IntStream.rangeClosed(1, 3).allMatch(seed -> {
            G other = Options.resampled(game, new Rng(seed));
            List<Outcome> again = new ArrayList<>();
            everyOutcome(book, other, other, hand, again);
            return again.equals(all);
        });
    }

    @ParameterizedTest
    @MethodSource("books")
    <G extends Game<G>> void itDoesNotPeek(StudyBook<G> book) {
        for (G game : positions(book).subList(0, 60)) {
            assertThat(new TurnSearch<>(book, book.turnBook(), Options.resampled(game, new Rng(7)), WHOLE).lines())
                    .usingRecursiveComparison()
                    .isEqualTo(new TurnSearch<>(book, book.turnBook(), game, WHOLE).lines());
        }
    }

    @Test
    void aCardThatIsDrawnOnTheWayIsNotPlayed() {
        ClassicRun run = cardclash.classic.Scenario.battle(1)
                .hand("focus")
                .drawPile("crush", "crush")
                .energy(3)
                .run;
        assertThat(new TurnSearch<>(Books.CLASSIC, Books.CLASSIC.turnBook(), run, WHOLE).lines())
                .allMatch(line -> line.outcome().threat() == 1000);
    }

    @Test
    void aSearchThatIsCutShortSaysSo() {
        ClassicRun run = cardclash.classic.Scenario.battle(1)
                .hand("strike", "guard", "venom")
                .energy(3)
                .run;
        assertThat(new TurnSearch<>(Books.CLASSIC, Books.CLASSIC.turnBook(), run, new TurnSearch.Reach(1, 100))
                        .isComplete())
                .isFalse();
        assertThat(new TurnSearch<>(Books.CLASSIC, Books.CLASSIC.turnBook(), run, new TurnSearch.Reach(100, 2))
                        .isComplete())
                .isFalse();
    }
}
