package cardclash.lab.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import cardclash.core.game.Game;
import cardclash.core.game.Seeds;
import cardclash.core.playbook.StudyBook;
import cardclash.lab.Planted;
import cardclash.lab.Studies;
import cardclash.lab.Toy;
import cardclash.lab.ToyGame;
import cardclash.lab.study.Study;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class InverseAnalysisTest {
    static List<Planted<?>> modes() {
        return List.of(Planted.classic(), Planted.forge(), Planted.auto());
    }

    @ParameterizedTest
    @MethodSource("modes")
    <G extends Game<G>> void aCardThatHitsItsOwnerTopsTheListAndIsFlagged(Planted<G> planted) {
        StudyBook<G> book = planted.selfHarming("cursed").build();
        InverseAnalysis.Fit fit =
                InverseAnalysis.fit(Studies.of(book, 1, 1000, 2).withOption("suspects", 4));

        assertThat(book.items().get(fit.worstFirst().get(0).item()).id()).isEqualTo("cursed");
        assertThat(fit.flags())
                .extracting(flag -> book.items().get(flag.item()).id())
                .containsExactly("cursed");
    }

    @ParameterizedTest
    @MethodSource("modes")
    <G extends Game<G>> void neutralCardsAreNotFlagged(Planted<G> planted) {
        InverseAnalysis.Fit fit = InverseAnalysis.fit(Studies.of(planted.build(), 2, 400, 2));

        assertThat(fit.flags()).isEmpty();
        assertThat(fit.worstFirst()).isNotEmpty().noneMatch(PriorityAnalysis.Ranked::found);
    }

    private final Toy toy = Toy.builder()
            .neutral(6)
            .card("giant")
            .card("cursed")
            .power((deck, battle) -> deck.copies("giant") - deck.copies("cursed"))
            .build();

    @Test
    void aFlagsSeedOffersTheCard() {
        InverseAnalysis.Replay replay =
                InverseAnalysis.flags(Studies.of(toy, 3, 1000, 2)).get(0).replay();
        ToyGame game = toy.start(Seeds.of(replay.seed()));

        assertThat(replay.battle()).isEqualTo(1);
        assertThat(IntStream.range(0, 3).map(action -> toy.itemTaken(game, action)))
                .contains(toy.item("cursed"));
    }

    @Test
    void refiningKeepsTheTopHalfAndPutsTheHarmfulCardLast() {
        Study<ToyGame> study = Studies.of(toy, 4, 2000, 2);
        int[] order = PriorityAnalysis.fit(study).order();

        assertThat(InverseAnalysis.refinedOrder(study))
                .containsExactlyInAnyOrder(order)
                .startsWith(Arrays.copyOf(order, 4))
                .endsWith(toy.item("cursed"), toy.filler(), toy.blank());
    }
}
