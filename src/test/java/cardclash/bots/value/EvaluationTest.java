package cardclash.bots.value;

import static org.assertj.core.api.Assertions.assertThat;

import cardclash.Books;
import cardclash.classic.Classic;
import cardclash.classic.ClassicStudyBook;
import cardclash.classic.run.ClassicRun;
import cardclash.core.data.IntList;
import cardclash.core.game.Game;
import cardclash.core.pack.PackStack;
import cardclash.core.playbook.StudyBook;
import cardclash.lab.model.Training;
import cardclash.lab.model.Variants;
import cardclash.lab.study.Progress;
import cardclash.lab.study.Workers;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class EvaluationTest {
    static Stream<StudyBook<?>> books() {
        return Stream.of(Books.CLASSIC, Books.FORGE, Books.AUTO);
    }

    /** It fails after a rebalancing that is large enough to need scripts/train-coach. */
    @ParameterizedTest
    @MethodSource("books")
    <G extends Game<G>> void theShippedChancesComeTrueOnFreshSeeds(StudyBook<G> book) {
        List<Training.Fifth> fifths =
                Training.check(book, Books.evaluation(book), new Workers(2, Progress.NONE), 99, 1200);
        assertThat(fifths)
                .noneMatch(Training.Fifth::misses)
                .filteredOn(fifth -> fifth.positions() >= Training.Fifth.ENOUGH)
                .hasSizeGreaterThan(3);
    }

    @ParameterizedTest
    @MethodSource("books")
    void todaysEditionHasItsOwn(StudyBook<?> book) {
        assertThat(book.evaluations())
                .hasSize(book.mode().ruleset().packs().edition())
                .allSatisfy(text -> assertThat(Weights.read(text).text()).isEqualTo(text + "\n"));
    }

    @ParameterizedTest
    @CsvSource({"classic, cost = 1", "forge, wave = pulse|rarity = common|cost = 1", "auto, rarity = common"})
    void cardsThatItHasNeverSeenAreOrderedByTheirRules(String mode, String fields) {
        StringBuilder pack = new StringBuilder("[pack]\nmode = " + mode + "\n");
        for (int damage : List.of(1, 12, 40, 900)) {
            pack.append("[card new-" + damage + "]\n" + fields.replace('|', '\n') + "\nrule = dmg " + damage + "\n");
        }
        assertThat(worths(
                        Books.of(mode, PackStack.of(Books.rulebook(mode).today().edition(), List.of(pack.toString())))))
                .hasSize(4)
                .isSorted()
                .doesNotHaveDuplicates();
    }

    private static <G extends Game<G>> List<Double> worths(StudyBook<G> book) {
        IntList deck = new IntList();
        book.holdings(book.start(1, 0), deck);
        List<Double> worths = new ArrayList<>();
        for (int item = 0; item < book.items().size(); item++) {
            if (book.items().get(item).id().startsWith("new-")) {
                IntList more = deck.copy();
                more.add(item);
                worths.add(Books.evaluation(book).logOdds(book.battle(more, 3, 100, 1)));
            }
        }
        return worths;
    }

    @Test
    void trainingLearnsThatHpMattersAndGivesTheSameWeightsOnAnyNumberOfThreads() {
        Variants<ClassicRun> classic = new Variants<>(
                Classic.RULEBOOK,
                packs -> new ClassicStudyBook(Classic.RULEBOOK.mode(packs)),
                Classic.RULEBOOK.today());
        Weights weights = Training.learn(classic, new Workers(2, Progress.NONE), 1, 1500);
        Evaluation<ClassicRun> learned = new Evaluation<>(Books.CLASSIC, weights);
        assertThat(learned.logOdds(cardclash.classic.Scenario.battle(4).hp(50).run))
                .isGreaterThan(
                        learned.logOdds(cardclash.classic.Scenario.battle(4).hp(5).run) + 1);
        assertThat(Training.learn(classic, new Workers(1, Progress.NONE), 1, 1500)
                        .text())
                .isEqualTo(weights.text());
    }
}
