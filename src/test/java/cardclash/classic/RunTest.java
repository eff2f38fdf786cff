package cardclash.classic;

import static cardclash.classic.Scenario.battle;
import static org.assertj.core.api.Assertions.assertThat;

import cardclash.Modes;
import cardclash.classic.battle.Duel;
import cardclash.classic.battle.OwnedCard;
import cardclash.classic.run.ClassicRun;
import cardclash.classic.run.Phase;
import cardclash.core.data.Uniform;
import cardclash.core.game.GameContract;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RunTest {
    @Test
    void aRunOpensWithTheStarterDeck() {
        ClassicRun run = Modes.CLASSIC.start(7);
        Duel duel = run.duel();
        assertThat(List.of(
                        run.stage(),
                        run.score(),
                        duel.hp(),
                        duel.maxHp(),
                        duel.block(),
                        duel.energy(),
                        duel.maxEnergy(),
                        duel.handSize()))
                .containsExactly(1, 0, 50, 50, 0, 3, 3, 5);
        assertThat(duel.deck())
                .extracting(OwnedCard::title)
                .containsExactlyInAnyOrder(
                        "Strike Lv 0",
                        "Strike Lv 0",
                        "Strike Lv 0",
                        "Guard Lv 0",
                        "Guard Lv 0",
                        "Focus Lv 0",
                        "Firebolt Lv 0");
        Uniform.check(7, seed -> Modes.CLASSIC.start(seed).duel().handCard(0));
    }

    @Test
    void endTurnDiscardsTakesTheHitAndDealsAgain() {
        battle(1)
                .hand("guard", "guard")
                .drawPile("mend", "mend", "mend", "mend", "mend", "mend")
                .block(5)
                .energy(9)
                .enemyBlock(2)
                .expectIncoming(3)
                .endTurn()
                .expectHp(47)
                .expectBlock(0)
                .expectEnemyBlock(0)
                .expectEnergy(3)
                .expectPiles(1, 5, 2);
    }

    @Test
    void spareBlockIsLost() {
        battle(1).block(20).expectIncoming(0).endTurn().expectHp(50).expectBlock(0);
    }

    @Test
    void poisonIgnoresBlockAndFades() {
        battle(1)
                .poison(4)
                .enemyBlock(10)
                .endTurn()
                .expectEnemyHp(26)
                .expectEnemyBlock(7)
                .expectPoison(3)
                .expectScore(12)
                .endTurn()
                .expectEnemyBlock(12);
    }

    @Test
    void poisonKillsBeforeTheEnemyActsAndOverkillScores() {
        battle(1)
                .hp(1)
                .enemyHp(2)
                .poison(5)
                .expectIncoming(0)
                .endTurn()
                .expectPhase(Phase.REWARD)
                .expectEnemyHp(0)
                .expectHp(1)
                .expectScore(15 + 165 + 1);
    }

    @Test
    void theRunEndsAtTheFatalBlow() {
        Scenario table = battle(1)
                .hp(3)
                .hand("guard")
                .expectIncoming(8)
                .endTurn()
                .expectHp(0)
                .expectPhase(Phase.LOST)
                .expectPiles(0, 0, 1)
                .expectIncoming(0)
                .expectRefused(ClassicRun.END_TURN, "No battle is on.");
        assertThat(table.run.phaseId()).isEqualTo("over");
        assertThat(table.run.won()).isFalse();
        assertThat(GameContract.legal(table.run)).isEmpty();
    }

    @Test
    void eventsFollowTheOrderOfEndTurn() {
        List<String> heard = new ArrayList<>();
        battle(1)
                .hand("guard")
                .poison(2)
                .block(5)
                .run
                .apply(ClassicRun.END_TURN, (kind, source, target, amount) -> heard.add(kind + " " + amount));
        assertThat(heard)
                .containsExactly("POISON_DAMAGE 2", "ABSORBED 5", "DAMAGE 3", "TURN 0", "RESHUFFLE 1", "DRAW 1");
    }

    @Test
    void refusedMovesSayWhyAndChangeNothing() {
        battle(1)
                .hand("crush")
                .energy(2)
                .expectRefused(ClassicRun.play(0), "Crush needs 3 energy. You have 2.")
                .expectRefused(ClassicRun.play(1), "There is no card 2 in your hand.")
                .expectRefused(ClassicRun.take(0), "There is no reward to take.")
                .expectRefused(ClassicRun.KEEP_CLIMBING, "Only a complete run can keep climbing.")
                .expectRefused(-1, "There is no such move.")
                .win()
                .expectRefused(ClassicRun.play(0), "No battle is on.");
    }

    @Test
    void theNextBattleStartsFreshButKeepsHpAndScore() {
        battle(1)
                .hp(30)
                .block(9)
                .poison(4)
                .discards("guard", "guard", "guard", "guard", "guard")
                .win()
                .take("add")
                .expectBattle(2)
                .expectHp(30)
                .expectScore(60 + 165 + 30)
                .expectBlock(0)
                .expectPoison(0)
                .expectEnergy(3)
                .expectPiles(2, 5, 0);
    }

    @ParameterizedTest
    @CsvSource({"5, 455", "10, 680"})
    void aChampionPaysTheWinThenAThousandAndTheClimbGoesOn(int number, int score) {
        Scenario table = battle(number)
                .maxEnergy(5)
                .win()
                .expectScore(score)
                .take("rest")
                .expectScore(score + 1000)
                .expectPhase(Phase.COMPLETE);
        assertThat(table.run.over() && table.run.won()).isTrue();
        table.keepClimbing()
                .expectBattle(number + 1)
                .expectPhase(Phase.BATTLE)
                .expectMaxHp(51)
                .expectScore(score + 1000);
        table.hp(1).endTurn();
        while (!table.run.over()) {
            table.endTurn();
        }
        assertThat(table.run.won()).as("a win stands after a later fall").isTrue();
    }

    @Test
    void phasesLeadOnlyWhereTheRulesGo() {
        assertThat(Arrays.stream(Phase.values())
                        .flatMap(from -> Arrays.stream(Phase.values())
                                .filter(from::leadsTo)
                                .map(to -> from.id() + ">" + to.id())))
                .containsExactlyInAnyOrder(
                        "battle>reward", "battle>lost", "reward>battle", "reward>complete", "complete>battle");
    }

    @Test
    void randomPlayKeepsTheContract() {
        assertThat(contract().check(15, 400)).anyMatch(ClassicRun::over);
    }

    @Test
    void randomPlayKeepsTheContractPastTheChampion() {
        List<ClassicRun> runs = contract()
                .startingWith(seed -> {
                    Scenario table = battle(4).seed(seed).hp(600).score(seed % 2 * 999_995_000);
                    table.duel.maxHp = 600;
                    Modes.CLASSIC.content().cards().forEach(card -> table.drawPile(card.id() + "+" + (3 - seed % 3)));
                    return table.run;
                })
                .check(6, 300);
        assertThat(runs).anyMatch(run -> run.stage() > 7).anyMatch(run -> run.score() == 999_999_999);
    }

    private static GameContract<ClassicRun> contract() {
        return new GameContract<>(Modes.CLASSIC)
                .hiding((run, rng) -> {
                    run.duel.piles.shuffle(Duel.DRAW, rng);
                    run.duel.rng = rng;
                })
                .invariant(run -> {
                    Duel duel = run.duel();
                    List<OwnedCard> cards = new ArrayList<>(duel.drawPile());
                    cards.addAll(duel.discardPile());
                    IntStream.range(0, duel.handSize()).mapToObj(duel::inHand).forEach(cards::add);
                    assertThat(cards)
                            .containsExactlyInAnyOrderElementsOf(duel.deck())
                            .allMatch(card -> card.level() <= 3);
                    assertThat(duel.handSize()).isBetween(0, 7);
                    assertThat(duel.energy()).isBetween(0, 9);
                    assertThat(duel.maxEnergy()).isBetween(3, 5);
                    assertThat(duel.hp()).isBetween(0, duel.maxHp());
                    assertThat(duel.foe().hp()).isBetween(0, duel.foe().maxHp());
                    assertThat(List.of(
                                    run.score(),
                                    duel.block(),
                                    duel.foe().block(),
                                    duel.foe().poison()))
                            .allMatch(n -> n >= 0 && n <= 999_999_999);
                });
    }
}
