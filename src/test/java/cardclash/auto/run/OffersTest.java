package cardclash.auto.run;

import static cardclash.auto.run.Runs.at;
import static cardclash.auto.run.Runs.give;
import static cardclash.auto.run.Runs.relic;
import static cardclash.auto.run.Runs.start;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import cardclash.auto.Auto;
import cardclash.auto.battle.OwnedCard;
import cardclash.auto.content.Card;
import cardclash.auto.content.Colour;
import cardclash.auto.content.MadeUp;
import cardclash.core.data.Identified;
import cardclash.core.data.Uniform;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OffersTest {
    private static final int TRIALS = 20_000;

    private static double share(IntPredicate trial) {
        return IntStream.range(0, TRIALS).filter(trial).count() / (double) TRIALS;
    }

    @ParameterizedTest
    @CsvSource({"GREY, '', 12 6 2 12", "RED, '', 24 12 2 12", "GREY, owned-weight 50, 12 6 2 18"})
    void aSlotIsDrawnByRarityColourAndWhatTheCollectorOwns(Colour colour, String rule, String expected) {
        Auto mode = MadeUp.mode(MadeUp.NO_DRAFTS + """
                [card a]
                colour = red
                rule =
                [card b]
                colour = red
                rarity = rare
                rule =
                [card c]
                colour = green
                rarity = mythic
                rule =
                [card d]
                rule =
                [numbers]
                first-card-offers = 4
                card-offers = 4
                [hero elder-oak]
                deck = d x2
                colour = %s
                rule = %s
                """.formatted(colour, rule));
        List<Card> cards = Identified.each(mode.content().cards(), List.of("a", "b", "c", "d"));
        int[] weights =
                Arrays.stream(expected.split(" ")).mapToInt(Integer::parseInt).toArray();
        for (int i = 0; i < weights.length; i++) {
            Card card = cards.get(i);
            assertThat(share(seed -> Runs.act(mode.start(seed), Actions.pick(0))
                            .cardOffer()
                            .get(0)
                            .card()
                            .equals(card)))
                    .isCloseTo(weights[i] / (double) Arrays.stream(weights).sum(), within(0.012));
        }
    }

    @Test
    void everyDraftableCardTurnsUpAndNoneTwiceInADraft() {
        Set<String> seen = new TreeSet<>();
        for (int seed = 0; seed < 1000; seed++) {
            List<Offer> offer = start("librarian", seed).cardOffer();
            assertThat(offer)
                    .doesNotHaveDuplicates()
                    .noneMatch(slot -> slot.isUpgrade() || slot.card().colour() == Colour.GREY);
            offer.forEach(slot -> seen.add(slot.card().id()));
        }
        assertThat(seen)
                .hasSameSizeAs(Runs.RULES.content().cards().stream()
                        .filter(card -> card.colour() != Colour.GREY)
                        .toList());
    }

    @Test
    void laterDraftsOpenWithATagOfTheDeckIfItHasOne() {
        IntFunction<List<Offer>> oak =
                seed -> at(start("elder-oak", seed), 2, Phase.DRAFT).cardOffer();
        assertThat(share(seed -> oak.apply(seed).get(0).card().tags().contains("strength")))
                .isEqualTo(1);
        assertThat(share(seed -> oak.apply(seed).get(1).card().tags().contains("strength")))
                .isLessThan(0.2);
        assertThat(IntStream.range(0, 300)
                        .mapToObj(seed -> at(start("librarian", seed), 2, Phase.DRAFT)
                                .cardOffer()
                                .get(0)
                                .card()
                                .tags())
                        .distinct())
                .hasSizeGreaterThan(10);
    }

    @ParameterizedTest
    @CsvSource({"cactus, 0.2", "lodestone, 0.4", "anvil, 1"})
    void theLastSlotIsSometimesAnUpgrade(String relic, double chance) {
        assertThat(share(seed -> at(give(start("elder-oak", seed), relic(relic)), 2, Phase.DRAFT)
                        .cardOffer()
                        .get(3)
                        .isUpgrade()))
                .isCloseTo(chance, within(0.012));
    }

    @Test
    void anUpgradeKeepsCharmsAndGrowthAndComesOnceUnlessTheCardIsEndless() {
        for (String flag : List.of("", "; Endless")) {
            AutoRun run = give(
                    Runs.managing(Runs.card("idle", ""), Runs.card("jab", "dmg 5" + flag)),
                    relic("anvil"),
                    Runs.charm("crit"));
            run.kit = run.kit.with(1, run.kit.deck().get(1).grown(1, 0));
            Runs.act(at(run, 2, Phase.DRAFT), Actions.attach(0, 1));
            assertThat(run.describe(Actions.pick(3))).isEqualTo("Upgrade to Jab+");
            OwnedCard jab = Runs.act(run, Actions.pick(3)).kit().deck().get(1);
            assertThat(List.<Object>of(jab.upgrades(), jab.growth(), jab.charms()))
                    .containsExactly(1, 1, List.of(Runs.charm("crit")));
            assertThat(run.kit().deck()).hasSize(2);
            assertThat(at(run, 3, Phase.DRAFT).cardOffer().get(3).isUpgrade()).isEqualTo(!flag.isEmpty());
        }
        Uniform.check(
                4,
                seed -> at(give(start("elder-oak", seed), relic("anvil")), 2, Phase.DRAFT)
                        .cardOffer()
                        .get(3)
                        .upgrade());
    }

    @Test
    void relicsAreUnownedAndTheHourglassWaitsForTheNinthFight() {
        int relics = MadeUp.CONTENT.relics().size();
        Uniform.check(
                relics - 2,
                seed -> at(give(start("elder-oak", seed), relic("cactus")), 7, Phase.RELIC)
                        .itemOffer()
                        .get(3)
                        .id());
        Uniform.check(
                relics,
                seed -> at(start("elder-oak", seed), 9, Phase.RELIC)
                        .itemOffer()
                        .get(0)
                        .id());
    }

    @Test
    void theUntrashShopOpensOnlyForADeckWithTrash() {
        assertThat(share(seed ->
                        at(start("elder-oak", seed), 3, Phase.SHOP).itemOffer().contains(Runs.charm("untrash"))))
                .isZero();
        Uniform.check(
                MadeUp.CONTENT.charms().size(),
                seed -> at(start("battle-mage", seed), 3, Phase.SHOP)
                        .itemOffer()
                        .get(2));
        Uniform.check(
                MadeUp.CONTENT.charms().size(),
                seed -> at(start("daredevil", seed), 3, Phase.SHOP).itemOffer().get(0));
    }
}
