package cardclash.lab.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import cardclash.lab.Studies;
import cardclash.lab.Toy;
import cardclash.lab.ToyGame;
import cardclash.lab.study.Study;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

class ClustersAnalysisTest {
    /** Every two different members that a deck holds add to its power. */
    private static double family(Toy.Deck deck, String... members) {
        long held = Arrays.stream(members).filter(deck::has).count();
        return 0.6 * held * (held - 1);
    }

    @Test
    void twoUntaggedFamiliesAreRecoveredExactly() {
        Toy toy = Toy.builder()
                .card("oak")
                .card("cod")
                .card("elm")
                .neutral(8)
                .card("eel")
                .card("ash")
                .card("ray")
                .card("loner")
                .power((deck, battle) -> family(deck, "oak", "elm", "ash")
                        + family(deck, "cod", "eel", "ray")
                        + (deck.has("loner") ? 1 : 0))
                .build();
        Study<ToyGame> study = Studies.of(toy, 1, 800, 2).withOption("clusters", 1);
        List<ClustersAnalysis.Cluster> clusters = ClustersAnalysis.fit(study);

        assertThat(clusters)
                .extracting(cluster -> cluster.members().stream()
                        .map(card -> toy.items().get(card).id())
                        .toList())
                .containsExactlyInAnyOrder(List.of("oak", "elm", "ash"), List.of("cod", "eel", "ray"));
        assertThat(clusters).extracting(ClustersAnalysis.Cluster::closestTag).containsOnly("none");
        assertThat(Strategy.all(study))
                .extracting(Strategy::name)
                .containsExactlyInAnyOrder("oak and 2 more", "cod and 2 more");
    }

    @Test
    void aFamilyThatLosesToFillerIsNotViableAndTheOtherGetsItsTag() {
        Toy toy = Toy.builder()
                .neutral(3)
                .card("oak", "tree", "green")
                .card("elm", "tree")
                .card("cod", "fish", "green")
                .card("eel", "fish")
                .power((deck, battle) ->
                        family(deck, "oak", "elm") + family(deck, "cod", "eel") - 0.5 * deck.tagged("fish"))
                .build();
        Study<ToyGame> study = Studies.of(toy, 2, 1000, 2);

        assertThat(PairsAnalysis.fit(study).synergy(toy.item("cod"), toy.item("eel")))
                .isGreaterThan(0.5);
        assertThat(ClustersAnalysis.fit(study))
                .extracting(ClustersAnalysis.Cluster::closestTag)
                .containsExactly("tree");
    }

    @Test
    void neutralCardsFormNoCluster() {
        assertThat(ClustersAnalysis.fit(Studies.of(Toy.builder().neutral(12).build(), 3, 400, 2)))
                .isEmpty();
    }
}
