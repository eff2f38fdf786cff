package cardclash.bots;

import static org.assertj.core.api.Assertions.assertThat;

import cardclash.classic.Classic;
import cardclash.classic.ClassicPlaybook;
import cardclash.classic.ClassicRun;
import cardclash.core.Events;
import cardclash.core.Game;
import cardclash.core.IntList;
import cardclash.core.Playbook;
import cardclash.core.Replay;
import cardclash.core.Seeds;
import org.junit.jupiter.api.Test;

class ReviewTest {
    private static <G extends Game<G>> Review<G> reviewed(Playbook<G> book, Replay replay) {
        Review<G> review = new Review<>(book, replay);
        for (int done = 0; review.step(); done = review.percentDone()) {
            assertThat(review.percentDone()).isBetween(done, 99);
        }
        return review;
    }

    @Test
    void endingTheTurnWithALethalCardInHandIsTheCostliestDecision() {
        Replay replay = Blunders.missedLethal();
        Review<?> review = reviewed(ClassicPlaybook.STANDARD, replay);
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
    void aRunThatCouldNeverBeWonIsNotAccused() {
        Playbook<ClassicRun> hopeless = ClassicPlaybook.STANDARD;
        for (String field : hopeless.fields()) {
            // Its attacks too, since a deck that loops its block can outlast any HP.
            hopeless = field.startsWith("arcane-brute.") ? hopeless.with(field, 999) : hopeless;
        }
        ClassicRun run = hopeless.mode().start(Seeds.of("a"));
        IntList moves = new IntList();
        for (Bot<ClassicRun> bot = new RandomBot<>(1); !run.over(); ) {
            moves.add(bot.choose(run));
            run.apply(moves.get(moves.size() - 1), Events.NONE);
        }
        Review<?> review = reviewed(hopeless, new Replay("classic", Classic.MODE.rulesVersion(), "a", moves));
        assertThat(review.mistakes()).isEmpty();
        assertThat(review.chances()).allMatch(point -> point.chance() == 0);
    }
}
