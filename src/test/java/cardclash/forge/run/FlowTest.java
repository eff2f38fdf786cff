package cardclash.forge.run;

import static cardclash.forge.TestRules.RULES;
import static cardclash.forge.run.Runs.act;
import static cardclash.forge.run.Runs.against;
import static cardclash.forge.run.Runs.inShop;
import static cardclash.forge.run.Runs.onFloor;
import static cardclash.forge.run.Runs.reach;
import static cardclash.forge.run.Runs.stage;
import static cardclash.forge.run.Runs.win;
import static org.assertj.core.api.Assertions.assertThat;

import cardclash.core.data.Identified;
import cardclash.core.game.GameContract;
import cardclash.forge.TestRules;
import cardclash.forge.battle.Fight;
import cardclash.forge.battle.Income;
import cardclash.forge.battle.OwnedRelic;
import cardclash.forge.content.Card;
import cardclash.forge.content.Rarity;
import cardclash.forge.content.Relic;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FlowTest {
    @Test
    void aRunOpensWithThreeCommonRelicsThenAMulliganThenTheFight() {
        ForgeRun run = RULES.start(7);
        assertThat(run.relicOffer)
                .hasSize(3)
                .doesNotHaveDuplicates()
                .allMatch(relic -> relic.rarity() == Rarity.COMMON);
        assertThat(List.of(run.player.hp, run.player.maxHp, run.player.credits, run.score(), run.stage()))
                .containsExactly(40, 40, 0, 0, 1);
        assertThat(run.player.deck.stream().collect(Collectors.groupingBy(Card::id, Collectors.summingInt(card -> 1))))
                .isEqualTo(Map.of(
                        "pulse-strike",
                        3,
                        "pulse-tap",
                        2,
                        "sine-guard",
                        2,
                        "sine-bridge",
                        2,
                        "saw-rush",
                        2,
                        "saw-latch",
                        1,
                        "noise-spike",
                        2,
                        "noise-shard",
                        1));
        Relic second = run.relicOffer.get(1);
        assertThat(act(run, Actions.pick(1)).phase).isEqualTo(Phase.MULLIGAN);
        assertThat(run.player.relics).containsExactly(new OwnedRelic(second, 1));
        int hand = run.fight().size(Fight.HAND);
        assertThat(act(run, Actions.mulligan(0b11)).phaseId()).isEqualTo("battle");
        assertThat(run.fight().size(Fight.HAND)).isEqualTo(hand);
    }

    @ParameterizedTest
    @CsvSource({"1, 3, false, 0, 245", "1, 4, false, 0, 230", "1, 3, true, 0, 220", "4, 9, true, 2, 320"})
    void aWinPaysForTheKillTheFloorAndEachBonus(int floor, int round, boolean harmed, int bursts, int credits) {
        ForgeRun run = stage(onFloor(floor, 1), List.of("signal-drone"));
        run.fight().round = round;
        run.fight().harmed = harmed;
        run.fight().bursts = bursts;
        assertThat(win(run).player.credits).isEqualTo(credits);
        assertThat(Income.ALL.stream().mapToInt(run.player::income).sum()).isEqualTo(credits);
        assertThat(run.score()).isEqualTo(5 + 25);
    }

    @Test
    void anEnemysHitSpoilsNoDamageButDemonCoreDoesNot() {
        ForgeRun demon = win(onFloor(1, 1, "demon-core"));
        assertThat(demon.player.hp).isEqualTo(35);
        assertThat(demon.player.income(Income.NO_DAMAGE)).isEqualTo(25);
        assertThat(win(act(against("signal-drone"), Actions.END_TURN)).player.income(Income.NO_DAMAGE))
                .isZero();
    }

    @Test
    void theRewardIsACardOrTwentyCredits() {
        ForgeRun run = win(onFloor(1, 1));
        ForgeRun taken = run.after(Actions.pick(2));
        assertThat(taken.player.deck).hasSize(16).endsWith(run.cardOffer.get(2));
        assertThat(taken.player.credits).isEqualTo(run.player.credits);
        ForgeRun skipped = run.after(Actions.SKIP);
        assertThat(skipped.player.deck).hasSize(15);
        assertThat(skipped.player.credits).isEqualTo(run.player.credits + 20);
    }

    @Test
    void everyThirdFloorOffersARestWithOrWithoutAnEvent() {
        for (int floor = 1; floor < 15; floor++) {
            Set<Boolean> events = new HashSet<>();
            for (int seed = 0; seed < 20; seed++) {
                ForgeRun run = act(win(onFloor(floor, seed)), Actions.SKIP);
                events.add(run.phase == Phase.EVENT);
                if (run.phase == Phase.EVENT) {
                    assertThat(reach(run, Phase.EVENT_OUTCOME).outcome()).isNotBlank();
                    act(run, Actions.PROCEED);
                }
                assertThat(run.phase).isEqualTo(floor % 3 == 0 ? Phase.REST_OR_SHOP : Phase.SUMMARY);
            }
            assertThat(events).hasSize(2);
        }
    }

    @Test
    void restingHealsHalfAndSkipsTheShopWhichHealsAQuarter() {
        ForgeRun run = reach(onFloor(3, 1), Phase.REST_OR_SHOP);
        run.player.maxHp = 43;
        run.player.hp = 5;
        ForgeRun rested = act(run.copy(), Actions.REST, Actions.PROCEED);
        assertThat(List.of(rested.phase, rested.floor, rested.player.hp)).containsExactly(Phase.MULLIGAN, 4, 26);
        act(run, Actions.GO_SHOPPING, Actions.PROCEED);
        assertThat(List.of(run.phase, run.floor, run.player.hp)).containsExactly(Phase.SHOP, 3, 15);
    }

    @Test
    void movingOnIsNamedForWhereItLeads() {
        ForgeRun run = reach(onFloor(3, 1), Phase.REST_OR_SHOP);
        assertThat(run.after(Actions.REST).describe(Actions.PROCEED)).isEqualTo("Next Floor");
        assertThat(act(run, Actions.GO_SHOPPING).describe(Actions.PROCEED)).isEqualTo("Enter Shop");
        assertThat(act(run, Actions.PROCEED).describe(Actions.PROCEED)).isEqualTo("Leave the shop");
    }

    @Test
    void theNextFloorKeepsStaticAndCreditsAndStartsANewSummary() {
        ForgeRun run = inShop(1, 1, 77);
        run.player.charge = 2;
        act(run, Actions.PROCEED);
        assertThat(run.floor).isEqualTo(2);
        assertThat(run.player.charge).isEqualTo(run.fight().zone.id().equals("static-field") ? 3 : 2);
        assertThat(run.player.credits).isEqualTo(77);
        assertThat(run.player.income).containsOnly(0);
    }

    @ParameterizedTest
    @CsvSource({
        "5, the-debugger, 120, debuggers-lens",
        "7, the-fault, 125, fault-line-crystal",
        "10, the-overwriter, 260, overwriters-pen",
        "12, the-modulator, 206, modulators-core",
        "15, the-infinite-loop, 450, loop-fragment",
        "20, the-debugger, 345, debuggers-lens"
    })
    void aBossStandsLeftmostAndDropsItsRelicOnce(int floor, String boss, int hp, String relic) {
        ForgeRun run = onFloor(floor, 1);
        assertThat(run.fight().foes.get(0).enemy.id()).isEqualTo(boss);
        assertThat(run.fight().foes.get(0).hp).isEqualTo(hp);
        assertThat(win(run).drop).isSameAs(RULES.relic(relic));
        assertThat(run.player.copies(relic)).isOne();
        ForgeRun owner = win(onFloor(floor, 1, relic));
        assertThat(owner.drop).isNull();
        assertThat(owner.player.copies(relic)).isOne();
    }

    @Test
    void floorFifteenIsAVictoryThatALaterFallDoesNotUndo() {
        ForgeRun run = reach(RULES.start(3), Phase.VICTORY);
        assertThat(List.of(run.floor, run.won(), run.over())).containsExactly(15, true, false);
        assertThat(run.after(Actions.PROCEED).over()).isTrue();
        assertThat(act(run, Actions.KEEP_CLIMBING).phase).isEqualTo(Phase.CARD_REWARD);
        while (run.floor < 31) win(reach(run, Phase.COMBAT));
        reach(run, Phase.COMBAT);
        while (!run.over()) act(run, Actions.END_TURN);
        assertThat(List.of(run.floor, run.won(), run.player.hp)).containsExactly(32, true, 0);
    }

    @Test
    void aRunCanBeAbandonedInAnyPhase() {
        for (Phase phase : List.of(Phase.values()).subList(0, Phase.OVER.ordinal())) {
            ForgeRun run = act(reach(TestRules.TODAY.start(3), phase), Actions.ABANDON);
            assertThat(run.over()).isTrue();
            assertThat(run.won()).isEqualTo(phase == Phase.VICTORY);
            assertThat(GameContract.legal(run)).isEmpty();
            assertThat(run.refusal(Actions.PROCEED)).isEqualTo("The run is over.");
        }
    }

    @Test
    void howAFightGoesDoesNotShiftTheReward() {
        ForgeRun slow = act(onFloor(1, 4), Actions.END_TURN, Actions.END_TURN);
        assertThat(win(slow).cardOffer).isEqualTo(win(onFloor(1, 4)).cardOffer);
    }

    @Test
    void aRefusedMoveInAFightNamesItsCause() {
        ForgeRun run = against("signal-drone", "time-warp", "static-burst", "recursion", "saw-rush");
        assertThat(run.refusal(Actions.play(0, 0))).isEqualTo("Time Warp needs 4 energy. You have 3.");
        assertThat(run.refusal(Actions.play(1, 0))).isEqualTo("Static Burst cannot be played.");
        assertThat(run.refusal(Actions.play(2, 0))).isEqualTo("Recursion needs an earlier card this turn to repeat.");
        assertThat(run.refusal(Actions.play(4, 0))).isEqualTo("There is no such card in your hand.");
        assertThat(run.refusal(Actions.target(0))).isEqualTo("Signal Drone is already your target.");
        assertThat(run.refusal(Actions.undo(0))).isEqualTo("There is nothing to undo.");
        assertThat(run.refusal(Actions.swap(1))).isEqualTo("You have no relic that swaps Glitches.");
        assertThat(run.refusal(Actions.rewrite(0, 0))).isEqualTo("You have no relic that rewrites cards.");
        assertThat(act(run, Actions.play(3, 0)).refusal(Actions.undo(0))).startsWith("That play is final");
    }

    @Test
    void aRefusedMoveOutsideATurnNamesItsCause() {
        ForgeRun run = reach(RULES.start(1), Phase.MULLIGAN);
        assertThat(run.refusal(Actions.mulligan(0b111))).isEqualTo("You can redraw up to 2 cards of your hand.");
        assertThat(run.refusal(Actions.END_TURN)).isEqualTo("Keep or redraw your hand first.");
        reach(run, Phase.EVENT).event = Identified.find(RULES.content.events, "the-wager");
        run.player.credits = 39;
        assertThat(run.refusal(Actions.pick(0))).isEqualTo("Needs 40 credits.");
    }
}
