package cardclash.lab;

import static org.assertj.core.api.Assertions.assertThat;

import cardclash.core.data.Identified;
import cardclash.core.game.Game;
import cardclash.core.playbook.StudyBook;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class PlantedTest {
    static List<Planted<?>> modes() {
        return List.of(Planted.classic(), Planted.forge(), Planted.auto());
    }

    @ParameterizedTest
    @MethodSource("modes")
    <G extends Game<G>> void plantsDifferFromTheFillerAndNeutralCardsDoNot(Planted<G> planted) {
        StudyBook<G> book = planted.strong("giant", 5).selfHarming("cursed").build();
        int filler = winsWith(book, book.items().get(book.filler()).id());
        assertThat(winsWith(book, "neutral-1")).isEqualTo(filler);
        assertThat(winsWith(book, "giant")).isGreaterThan(filler);
        assertThat(winsWith(book, "cursed")).isLessThan(winsWith(book, "blank"));
    }

    private static <G extends Game<G>> int winsWith(StudyBook<G> book, String id) {
        int item = book.items().indexOf(Identified.find(book.items(), id));
        return book.stages().stream()
                .mapToInt(stage -> Sweep.wins(book, stage, 60, item, item) + Sweep.wins(book, stage, 150, item, item))
                .sum();
    }

    @ParameterizedTest
    @MethodSource("modes")
    <G extends Game<G>> void runsReachAnUnbeatableBattleAndEndThere(Planted<G> planted) {
        StudyBook<G> book = planted.strong("giant", 5).unbeatableAt(3).build();
        List<Integer> won = new ArrayList<>();
        Sweep.states(book, 100, game -> won.add(book.battlesWon(game)));
        assertThat(Collections.max(won)).isEqualTo(2);
    }
}
