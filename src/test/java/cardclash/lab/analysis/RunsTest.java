package cardclash.lab.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import cardclash.Books;
import cardclash.auto.AutoStudyBook;
import cardclash.bots.play.Bots;
import cardclash.lab.Studies;
import cardclash.lab.study.Played;
import java.util.List;
import org.junit.jupiter.api.Test;

class RunsTest {
    @Test
    void aRetriedFightKeepsItsNumberAndOnlyTheFirstAttemptCounts() {
        AutoStudyBook book = Books.AUTO;
        List<Played> lost =
                Studies.of(book, 1, 20, 1).play("runs", 20, (index, seed) -> Bots.random(book, seed)).stream()
                        .filter(run -> !run.won())
                        .toList();
        assertThat(lost).isNotEmpty().allSatisfy(run -> {
            assertThat(run.battles())
                    .hasSize(run.battlesWon() + book.mode().content().balance().lives());
            assertThat(Runs.firstAttempts(run)).hasSize(run.battlesWon() + 1);
        });
    }
}
