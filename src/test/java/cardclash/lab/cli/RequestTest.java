package cardclash.lab.cli;

import static org.assertj.core.api.Assertions.assertThat;

import cardclash.lab.Studies;
import cardclash.lab.Toy;
import cardclash.lab.ToyGame;
import cardclash.lab.report.JsonReport;
import cardclash.lab.study.Progress;
import cardclash.lab.study.Workers;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class RequestTest {
    static List<String> analyses() {
        return Analyses.all().stream().map(Analyses.Entry::name).toList();
    }

    @ParameterizedTest
    @MethodSource("analyses")
    void oneTwoAndSevenThreadsGiveTheSameReport(String name) {
        Toy toy = Toy.builder()
                .battles(3)
                .card("axe", "war")
                .card("bow", "war")
                .card("orb", "magic")
                .card("rod", "magic")
                .power((deck, battle) -> 0.4 * deck.tagged("war"))
                .build();
        Analyses.Entry entry = new Registry<>("analysis", Analyses.all(), Analyses.Entry::name).get(name);
        Request<ToyGame> request = new Request<>(
                entry,
                new Subject<>(
                        Studies.registered(toy),
                        toy,
                        toy.withHandicap(20),
                        List.of(new Subject.Change("enemy.handicap", 0, 20)),
                        List.of()),
                null,
                null,
                "1",
                60,
                30,
                Map.of(),
                List.of());
        List<String> reports = IntStream.of(1, 2, 7)
                .mapToObj(threads -> {
                    var document =
                            JsonReport.of(request.heading(), request.answer(new Workers(threads, Progress.NONE)));
                    document.remove("seconds");
                    return document.toString();
                })
                .toList();
        assertThat(reports).containsOnly(reports.get(0));
    }
}
