package cardclash.lab.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import cardclash.Books;
import cardclash.lab.Studies;
import cardclash.lab.Toy;
import cardclash.lab.ToyGame;
import cardclash.lab.study.Study;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class ShareAnalysisTest {
    private final Toy toy = Toy.builder()
            .neutral(3)
            .card("once")
            .card("swarm", "hive")
            .card("drone", "hive")
            .power((deck, battle) -> (deck.has("once") ? 2 - 0.1 * deck.copies("once") : 0)
                    + 0.03 * deck.tagged("hive") * deck.tagged("hive"))
            .build();
    private final Study<ToyGame> study = Studies.of(toy, 1, 1600, 2);

    @Test
    void aCardThatWorksOncePeaksEarlyAndOneThatScalesPeaksLate() {
        Map<String, List<Integer>> copies = ShareAnalysis.wanted(ShareAnalysis.bests(study)).stream()
                .collect(Collectors.groupingBy(
                        best -> best.subject().name(),
                        Collectors.mapping(ShareAnalysis.Best::copies, Collectors.toList())));

        assertThat(copies).containsOnlyKeys("once", "swarm", "drone", "tag:hive");
        assertThat(copies.get("once")).hasSize(3).allMatch(best -> best == 1 || best == 2);
        assertThat(copies.get("swarm")).hasSize(3).allMatch(best -> best >= 8);
        assertThat(copies.get("tag:hive")).hasSize(3).allMatch(best -> best >= 8);
    }

    @Test
    void valuesAreThePlantedLogOdds() {
        ShareAnalysis.Fit fit = ShareAnalysis.fit(study);

        assertThat(fit.value(toy.item("once"), 1, 4)).isBetween(1.5, 2.3);
        assertThat(fit.value(toy.item("swarm"), 5, 9)).isBetween(0.45, 1.05);
        assertThat(fit.value(toy.item("swarm"), 14, 9)).isEqualTo(fit.value(toy.item("swarm"), 10, 9));
        assertThat(fit.value(toy.filler(), 3, 1)).isZero();
    }

    @Test
    void aDeckThatCanNeitherWinNorDieLosesAndIsNoDefect() {
        var classic = Studies.of(Books.CLASSIC, 1, 20, 2);
        List<ShareAnalysis.Best> bests = ShareAnalysis.bests(classic);

        assertThat(bests)
                .filteredOn(best -> best.subject().name().equals("mend"))
                .hasSize(3)
                .allMatch(best -> best.curve().at(10).wins() == 0);
        assertThat(classic.defects()).isEmpty();
    }

    @Test
    void noNeutralCardIsWanted() {
        assertThat(ShareAnalysis.wanted(
                        ShareAnalysis.bests(Studies.of(Toy.builder().neutral(10).build(), 2, 400, 2))))
                .isEmpty();
    }
}
