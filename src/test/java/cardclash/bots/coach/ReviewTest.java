package cardclash.bots.coach;

import static org.assertj.core.api.Assertions.assertThat;

import cardclash.Books;
import cardclash.Modes;
import cardclash.auto.AutoStudyBook;
import cardclash.auto.run.AutoRun;
import cardclash.bots.Bot;
import cardclash.bots.RandomBot;
import cardclash.bots.draft.Drafters;
import cardclash.bots.play.Bots;
import cardclash.classic.run.ClassicRun;
import cardclash.core.data.IntList;
import cardclash.core.game.Events;
import cardclash.core.game.Game;
import cardclash.core.game.Replay;
import cardclash.core.game.Seeds;
import cardclash.core.playbook.Item;
import cardclash.core.playbook.StudyBook;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ReviewTest {
    private static <G extends Game<G>> Review<G> reviewed(StudyBook<G> book, Replay replay) {
        List<Integer> progress = new ArrayList<>();
        Review<G> review = Review.of(book, replay, soFar -> progress.add(soFar.percentDone()));
        assertThat(progress).isSorted().startsWith(0).doesNotContain(100);
        return review;
    }

    @Test
    void endingTheTurnWithALethalCardInHandIsTheCostliestDecision() {
        Replay replay = Blunders.missedLethal();
        Review<?> review = reviewed(Books.CLASSIC, replay);
        Review.Mistake worst = review.mistakes().get(0);
        assertThat(worst.move()).isEqualTo(replay.moves().size() - 1);
        assertThat(worst.played()).isEqualTo("End Turn");
        assertThat(worst.better()).startsWith("Play ");
        assertThat(worst.cost()).isGreaterThan(0.9);
        assertThat(review.mistakes()).hasSizeLessThan(4).allMatch(mistake -> mistake.cost() > 3 * mistake.noise());
        assertThat(review.chances().get(0).chance()).isStrictlyBetween(0.0, 1.0);
        assertThat(review.chances().get(review.chances().size() - 1).chance()).isZero();
    }

    @Test
    void aMissedLastBlowIsTheCostliestDecisionOfALongRun() {
        Replay replay = Blunders.missedLastBlow();
        Review<?> review = reviewed(Books.FORGE, replay);
        Review.Mistake worst = review.mistakes().get(0);
        assertThat(worst.move()).isEqualTo(replay.moves().size() - 1);
        assertThat(worst.played()).isEqualTo("End Turn");
        assertThat(worst.cost()).isGreaterThan(0.8);
        // One point is 20 runs, too few to tell a bot that wins a third of them from one that seldom wins.
        double early = review.chances().stream()
                        .limit(3)
                        .mapToDouble(Review.Chance::chance)
                        .sum()
                / 3;
        assertThat(early).isBetween(0.2, 0.9);
    }

    @Test
    void passingOverACardThatWinsEveryFightIsTheCostliestPick() {
        AutoStudyBook book = Books.with(Books.AUTO, Map.of("treefall.damage", 999, "balance.enemyHpPerWin", 20));
        int treefall = book.items().stream().map(Item::id).toList().indexOf("treefall");
        IntList legal = new IntList();
        for (int attempt = 0; attempt < 100; attempt++) {
            String seed = "blunder " + attempt;
            AutoRun run = book.start(Seeds.of(seed), 0);
            IntList moves = new IntList();
            moves.add(book.mode().pickHero(book.hero(run)));
            List<Integer> passes = new ArrayList<>();
            for (Bot<AutoRun> bot = Bots.drafting(book, Drafters.seasoned(book), 1); !run.over(); ) {
                int action = bot.choose(run);
                run.legal(legal);
                if (book.itemTaken(run, action) != treefall
                        && IntStream.of(legal.toArray()).anyMatch(other -> book.itemTaken(run, other) == treefall)) {
                    passes.add(moves.size());
                }
                moves.add(action);
                run.apply(action, Events.NONE);
            }
            if (!passes.isEmpty() && !run.won()) {
                Review.Mistake worst = reviewed(
                                book, new Replay("auto", book.mode().ruleset().version(), seed, moves))
                        .mistakes()
                        .get(0);
                assertThat(worst.move()).isIn(passes);
                assertThat(worst.better()).isEqualTo("Take Treefall");
                return;
            }
        }
        throw new AssertionError("No run passes the card over and is lost");
    }

    @Test
    void aRunThatCouldNeverBeWonIsNotAccused() {
        StudyBook<ClassicRun> hopeless = Books.CLASSIC;
        for (String field : Books.numbers(hopeless).keySet()) {
            // Its attacks too, since a deck that loops its block can outlast any HP.
            hopeless = field.startsWith("arcane-brute.") ? Books.with(hopeless, field, 999) : hopeless;
        }
        ClassicRun run = hopeless.mode().start(Seeds.of("a"));
        IntList moves = new IntList();
        for (Bot<ClassicRun> bot = new RandomBot<>(1); !run.over(); ) {
            moves.add(bot.choose(run));
            run.apply(moves.get(moves.size() - 1), Events.NONE);
        }
        Review<?> review =
                reviewed(hopeless, new Replay("classic", Modes.CLASSIC.ruleset().version(), "a", moves));
        assertThat(review.mistakes()).isEmpty();
        assertThat(review.chances()).allMatch(point -> point.chance() == 0);
    }
}
