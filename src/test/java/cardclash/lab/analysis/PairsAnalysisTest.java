package cardclash.lab.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import cardclash.lab.Studies;
import cardclash.lab.Toy;
import cardclash.lab.report.Estimate;
import cardclash.lab.report.Report;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class PairsAnalysisTest {
    private static Toy.Builder setterPayoffAndTwoStrongCards() {
        return Toy.builder()
                .card("setter")
                .card("payoff")
                .card("axe")
                .card("sword")
                .power((deck, battle) -> (deck.has("setter") && deck.has("payoff") ? 2 : 0)
                        + (deck.has("axe") ? 1.2 : 0)
                        + (deck.has("sword") ? 1.2 : 0));
    }

    @Test
    void aSetterAndItsPayoffComeFirstAndTwoStrongCardsDoNot() {
        Toy toy = setterPayoffAndTwoStrongCards().neutral(10).build();
        var fit = PairsAnalysis.fit(Studies.of(toy, 1, 1500, 2));

        assertThat(fit.found())
                .extracting(PairsAnalysis.Confirmed::pair)
                .containsOnly(CardPair.of(toy.item("setter"), toy.item("payoff")));
        assertThat(fit.synergy(toy.item("payoff"), toy.item("setter"))).isBetween(1.7, 2.3);
        assertThat(fit.synergy(toy.item("axe"), toy.item("sword"))).isZero();
    }

    @Test
    void thePairIsFoundAmongAHundredCards() {
        Toy toy = setterPayoffAndTwoStrongCards().neutral(100).build();
        var fit = PairsAnalysis.fit(Studies.of(toy, 2, 300, 2));

        assertThat(fit.found().get(0).pair()).isEqualTo(CardPair.of(toy.item("setter"), toy.item("payoff")));
    }

    @Test
    void twoCardsThatDoTheSameJobClash() {
        Toy toy = Toy.builder()
                .neutral(3)
                .card("key")
                .card("spare")
                .power((deck, battle) -> deck.has("key") || deck.has("spare") ? 1.5 : 0)
                .build();

        assertThat(PairsAnalysis.fit(Studies.of(toy, 3, 1000, 2)).synergy(toy.item("key"), toy.item("spare")))
                .isBetween(-1.8, -1.2);
    }

    @Test
    void twoCardsThatEachAlwaysWinAreNotCalledAClash() {
        Toy toy = Toy.builder()
                .neutral(3)
                .card("axe")
                .card("sword")
                .power((deck, battle) -> 6 * (deck.copies("axe") + deck.copies("sword")))
                .build();

        assertThat(PairsAnalysis.fit(Studies.of(toy, 4, 500, 2)).found()).isEmpty();
    }

    @Test
    void thePairDrafterBeatsTheListWhenFamiliesMustNotBeMixed() {
        Toy toy = Toy.builder()
                .neutral(2)
                .card("a1")
                .card("a2")
                .card("b1")
                .card("b2")
                .card("c1")
                .card("c2")
                .battles(5)
                .difficulty(battle -> battle < 5 ? -9 : 2)
                .power((deck, battle) ->
                        Stream.of("a", "b", "c").anyMatch(family -> deck.has(family + 1) && deck.has(family + 2))
                                ? 4
                                : 0)
                .build();
        Report report = new PairsAnalysis().run(Studies.of(toy, 5, 1500, 2));

        assertThat(report.facts())
                .filteredOn(fact -> fact.key().equals("gain"))
                .singleElement()
                .satisfies(gain -> assertThat(((Estimate) gain.value()).low()).isPositive());
    }

    @Test
    void neutralCardsShowNoSynergy() {
        assertThat(PairsAnalysis.fit(Studies.of(Toy.builder().neutral(14).build(), 6, 400, 2))
                        .found())
                .isEmpty();
    }

    @Test
    void threadsDoNotChangeTheReport() {
        Toy toy = setterPayoffAndTwoStrongCards().neutral(22).build();

        assertThat(new PairsAnalysis().run(Studies.of(toy, 7, 100, 7)).tables())
                .isEqualTo(new PairsAnalysis().run(Studies.of(toy, 7, 100, 1)).tables());
    }
}
