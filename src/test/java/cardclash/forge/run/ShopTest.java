package cardclash.forge.run;

import static cardclash.forge.TestRules.RULES;
import static cardclash.forge.run.Runs.act;
import static cardclash.forge.run.Runs.inShop;
import static cardclash.forge.run.Runs.reach;
import static org.assertj.core.api.Assertions.assertThat;

import cardclash.forge.content.Card;
import cardclash.forge.content.Relic;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ShopTest {
    @ParameterizedTest
    @CsvSource({"1,3,2", "2,4,2", "3,4,3", "4,5,3", "6,6,4", "14,6,4"})
    void theStockGrowsWithTheFloorAndCyclesThroughRarities(int floor, int cards, int relics) {
        Shop shop = inShop(floor, 1, 0).shop();
        assertThat(shop.cards)
                .doesNotHaveDuplicates()
                .map(Card::price)
                .isEqualTo(List.of(40, 70, 110, 40, 70, 110).subList(0, cards));
        assertThat(shop.relics).hasSize(relics).doesNotHaveDuplicates();
    }

    @Test
    void itStocksNoBossRelicNoneAtItsLimitAndNoRival() {
        Set<String> unseen =
                new HashSet<>(RULES.content.relics.stream().map(Relic::id).toList());
        for (int seed = 0; seed < 200; seed++) {
            inShop(6, seed, 0, "clean-room", "phase-shifter", "phase-shifter", "static-sink")
                    .shop()
                    .relics
                    .forEach(relic -> unseen.remove(relic.id()));
        }
        assertThat(unseen)
                .containsExactlyInAnyOrder(
                        "clean-room",
                        "glitch-forge",
                        "phase-shifter",
                        "debuggers-lens",
                        "fault-line-crystal",
                        "overwriters-pen",
                        "modulators-core",
                        "loop-fragment");
    }

    @Test
    void eachCardSellsOnceToWhoeverCanPay() {
        ForgeRun run = act(inShop(1, 1, 110), Actions.buyCard(1));
        assertThat(run.player.deck).hasSize(16).endsWith(run.shop().cards.get(1));
        assertThat(run.refusal(Actions.buyCard(1))).isEqualTo("That card is sold.");
        assertThat(run.refusal(Actions.buyCard(2))).isEqualTo("That costs 110 credits. You have 40.");
        assertThat(act(run, Actions.buyCard(0)).player.credits).isZero();
    }

    @Test
    void oneRelicAVisitEvenIfItWasFree() {
        ForgeRun run = inShop(1, 1, 500);
        run.shop().relics = List.of(RULES.relic("demon-core"), RULES.relic("dual-wield"));
        assertThat(run.after(Actions.buyRelic(1)).player.credits).isEqualTo(240);
        assertThat(act(run, Actions.buyRelic(0)).player.copies("demon-core")).isOne();
        assertThat(act(run, Actions.REFRESH).refusal(Actions.buyRelic(1))).isEqualTo("One relic per visit.");
        assertThat(run.shop().relics).extracting(Relic::id).containsExactly("demon-core", "dual-wield");
    }

    @Test
    void twoRefreshesRestockTheShelves() {
        ForgeRun run = act(inShop(6, 1, 100), Actions.buyCard(0));
        Shop before = run.shop().copy();
        act(run, Actions.REFRESH);
        assertThat(run.shop().cards).isNotEqualTo(before.cards);
        assertThat(run.shop().relics).isNotEqualTo(before.relics);
        assertThat(run.shop().isSold(0)).isFalse();
        assertThat(act(run, Actions.REFRESH).player.credits).isEqualTo(20);
        assertThat(run.refusal(Actions.REFRESH)).isEqualTo("No refreshes are left.");
    }

    @Test
    void upgradesAndRemovalsEachGetDearerForTheWholeRun() {
        ForgeRun run = act(inShop(1, 1, 200), Actions.upgrade(0), Actions.upgrade(1), Actions.remove(14));
        assertThat(run.player.credits).isEqualTo(200 - 50 - 75 - 50);
        assertThat(run.player.deck)
                .hasSize(14)
                .extracting(Card::name)
                .startsWith("Pulse Strike+", "Pulse Strike+", "Pulse Strike")
                .doesNotContain("Noise Shard");
        reach(act(run, Actions.PROCEED), Phase.SHOP);
        assertThat(List.of(run.upgradePrice(), run.removalPrice())).containsExactly(100, 75);
    }

    @Test
    void junkAndUpgradedCardsCannotBeUpgradedAndFiveCardsMustStay() {
        ForgeRun run = act(inShop(1, 1, 9000), Actions.upgrade(0));
        run.player.addCard(RULES.card("malware"));
        assertThat(run.refusal(Actions.upgrade(0))).isEqualTo("Pulse Strike+ cannot be upgraded.");
        assertThat(run.refusal(Actions.upgrade(15))).isEqualTo("Malware cannot be upgraded.");
        for (int i = 0; i < 11; i++) act(run, Actions.remove(0));
        assertThat(run.refusal(Actions.remove(0))).isEqualTo("Your deck must keep 5 cards.");
    }
}
