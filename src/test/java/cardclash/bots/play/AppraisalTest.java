package cardclash.bots.play;

import static org.assertj.core.api.Assertions.assertThat;

import cardclash.Books;
import cardclash.bots.Options;
import cardclash.classic.run.ClassicRun;
import cardclash.core.data.IntList;
import cardclash.core.data.Rng;
import cardclash.core.game.ActionKind;
import cardclash.core.game.Events;
import cardclash.core.playbook.StudyBook;
import org.junit.jupiter.api.Test;

class AppraisalTest {
    private final StudyBook<ClassicRun> book = Books.CLASSIC;
    private final ClassicRun game = book.start(4, 0);

    private Appraisal<ClassicRun> refined(ClassicRun from, int resamples) {
        Appraisal<ClassicRun> appraisal = Appraisal.of(book, from, 1);
        while (appraisal.resamples() < resamples) {
            appraisal.refine();
        }
        return appraisal;
    }

    @Test
    void errorsShrinkAsResamplesAreAdded() {
        assertThat(refined(game, 1).standardError(0)).isInfinite();
        assertThat(refined(game, 400).standardError(0))
                .isPositive()
                .isLessThan(refined(game, 25).standardError(0) / 2);
    }

    @Test
    void passingTheFirstTurnIsClearlyWorseThanTheBestPlay() {
        Appraisal<ClassicRun> appraisal = refined(game, 64);
        int pass = appraisal.optionOf(ClassicRun.END_TURN);
        assertThat(game.kind(appraisal.action(appraisal.best()))).isEqualTo(ActionKind.PLAY);
        assertThat(appraisal.lead(appraisal.best(), pass))
                .isGreaterThan(2 * appraisal.leadError(appraisal.best(), pass));
    }

    @Test
    void copiesOfACardShareOneOption() {
        IntList strikes = new IntList();
        for (int i = 0; i < 10; i++) {
            strikes.add(book.filler());
        }
        Appraisal<ClassicRun> appraisal = Appraisal.of(book, book.battle(strikes, 1, 100, 1), 1);
        assertThat(appraisal.size()).isEqualTo(2);
        assertThat(appraisal.optionOf(ClassicRun.play(3))).isZero();
    }

    @Test
    void neitherHiddenFactsNorLaterMovesChangeAnEstimate() {
        double expected = refined(Options.resampled(game, new Rng(8)), 10).value(0);
        Appraisal<ClassicRun> appraisal = refined(game, 5);
        game.apply(ClassicRun.END_TURN, Events.NONE);
        while (appraisal.resamples() < 10) {
            appraisal.refine();
        }
        assertThat(appraisal.value(0)).isEqualTo(expected);
    }
}
