package cardclash.auto.run;

import static cardclash.auto.run.Actions.GIVE_UP;
import static cardclash.auto.run.Actions.PROCEED;
import static cardclash.auto.run.Actions.pick;
import static cardclash.auto.run.Runs.act;
import static cardclash.auto.run.Runs.advance;
import static cardclash.auto.run.Runs.at;
import static cardclash.auto.run.Runs.card;
import static cardclash.auto.run.Runs.give;
import static cardclash.auto.run.Runs.lose;
import static cardclash.auto.run.Runs.relic;
import static cardclash.auto.run.Runs.start;
import static org.assertj.core.api.Assertions.assertThat;

import cardclash.auto.battle.Battle;
import cardclash.auto.battle.Duel;
import cardclash.auto.battle.Lineup;
import cardclash.auto.battle.OwnedCard;
import cardclash.auto.content.Card;
import cardclash.auto.content.Enemy;
import cardclash.auto.content.MadeUp;
import cardclash.auto.content.Relic;
import cardclash.auto.content.Source;
import cardclash.auto.content.Status;
import cardclash.core.data.Identified;
import cardclash.core.data.Uniform;
import cardclash.core.game.ActionKind;
import cardclash.core.game.GameContract;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FlowTest {
    @Test
    void aRunOpensWithAnyHeroAndTwoPicksOfEight() {
        AutoRun run = Runs.RULES.start(1);
        assertThat(GameContract.legal(run)).hasSameSizeAs(run.content().heroes());
        assertThat(run.refusal(PROCEED)).isEqualTo("Make your pick first.");
        act(run, Runs.RULES.pickHero("battle-mage"));
        List<Offer> offer = run.cardOffer();
        assertThat(offer).hasSize(8);
        assertThat(act(run, pick(5)).refusal(pick(5))).isEqualTo("You have already taken that.");
        assertThat(act(run, pick(2)).phase()).isEqualTo(Phase.MANAGE);
        assertThat(Runs.deck(run))
                .containsExactly(
                        "punch",
                        "punch",
                        "mend",
                        "fireball",
                        offer.get(5).card().id(),
                        offer.get(2).card().id());
    }

    @Test
    void tenWinsPassFourRelicStopsAndFiveShops() {
        AutoRun run = start("elder-oak", 2);
        List<String> stops = new ArrayList<>();
        while (!run.over()) {
            if (run.phase() == Phase.RELIC || run.phase() == Phase.SHOP)
                stops.add(run.stage() + " " + run.phaseId() + " of "
                        + run.itemOffer().size());
            Runs.step(run);
        }
        assertThat(stops)
                .containsExactly(
                        "2 relic of 4",
                        "3 shop of 3",
                        "4 shop of 3",
                        "5 relic of 4",
                        "6 shop of 3",
                        "7 relic of 4",
                        "8 shop of 3",
                        "9 relic of 4",
                        "10 shop of 3");
        assertThat(run.won()).isTrue();
        assertThat(run.phaseId()).isEqualTo("over");
        assertThat(run.score()).isEqualTo(1300);
        assertThat(run.kit().relics()).hasSize(4);
    }

    @Test
    void aLossRewindsToTheSameDraftAndEnemyWithANewBattle() {
        AutoRun run = give(advance(start("elder-oak", 3), 1, Phase.RESULT), Runs.charm("crit"));
        AutoRun before = act(run, PROCEED).copy();
        List<Source> relics = act(run, pick(1)).itemOffer();
        act(run, Actions.attach(0, 0));
        int firstBattle = Duel.chance(run.battle());
        assertThat(lose(run).livesLeft()).isEqualTo(2);
        assertThat(run.describe(PROCEED)).isEqualTo("Rewind");
        assertThat(act(run, PROCEED).phase()).isEqualTo(Phase.DRAFT);
        assertThat(run.kit()).isEqualTo(before.kit());
        assertThat(run.cardOffer()).isEqualTo(before.cardOffer());
        assertThat(run.enemy(2)).isEqualTo(before.enemy(2));
        assertThat(act(run, pick(2)).itemOffer()).isEqualTo(relics);
        assertThat(Duel.chance(run.battle())).isNotEqualTo(firstBattle);
        assertThat(advance(run, 10, Phase.VICTORY).score()).isEqualTo(1200);
    }

    @ParameterizedTest
    @CsvSource({"elder-oak, 3", "bravest, 1"})
    void theLastLifeEndsTheRun(String hero, int lives) {
        AutoRun run = advance(start(hero, 4), 3, Phase.DRAFT);
        for (int loss = 0; loss < lives; loss++) act(lose(run), PROCEED);
        assertThat(run.phase()).isEqualTo(Phase.DEFEAT);
        assertThat(run.losses()).isEqualTo(lives);
        assertThat(run.score()).isEqualTo(200);
        assertThat(run.refusal(PROCEED)).isEqualTo("The run is over.");
    }

    @Test
    void givingUpKeepsTheWinJustMadeButCannotThrowAwayAVictory() {
        AutoRun run = advance(start("elder-oak", 5), 2, Phase.RESULT);
        assertThat(run.kind(GIVE_UP)).isEqualTo(ActionKind.ELECTIVE);
        assertThat(run.after(GIVE_UP).score()).isEqualTo(200);
        assertThat(run.after(GIVE_UP).phase()).isEqualTo(Phase.DEFEAT);
        assertThat(advance(run, 10, Phase.RESULT).refusal(GIVE_UP)).isEqualTo("The run is already won.");
    }

    @Test
    void permanentGrowthAndDrunkPotionsOutlastABattleWhichCanStillBeWatched() {
        Card potion = card("brew", "heal 1");
        AutoRun run = give(
                Runs.managing(card("seed", "foe.set dodge 0; dmg 500, grow 2 forever"), card("idle", "")),
                potion,
                potion,
                Runs.charm("remove"));
        act(run, Actions.attach(0, 0), Actions.attach(0, 1), Actions.attach(0, 1), PROCEED);
        assertThat(run.cardPlays()).isZero();
        List<String> watched = watch(run);
        act(run, PROCEED);
        assertThat(run.result().won()).isTrue();
        assertThat(run.cardPlays()).isEqualTo(1);
        assertThat(run.kit().deck()).extracting(OwnedCard::growth).containsExactly(2, 0);
        assertThat(run.kit().deck()).extracting(OwnedCard::potion).containsExactly(null, potion);
        assertThat(watch(run)).isEqualTo(watched).contains("POTION 0", "HIT 500");
    }

    private static List<String> watch(AutoRun run) {
        List<String> events = new ArrayList<>();
        run.battle().play((kind, source, target, amount) -> events.add(kind + " " + amount));
        return events;
    }

    @Test
    void maxHpGrowsWithWinsAndRelicsAndIsDoubledLast() {
        AutoRun run = at(start("elder-oak", 1), 4, Phase.MANAGE);
        int listed = run.hero().hp();
        assertThat(run.lineup().maxHp()).isEqualTo(listed + 6);
        Relic sturdy = MadeUp.relic("sturdy", "extra-hp 5");
        assertThat(give(run, relic("blind-faith"), sturdy).battle().player().hp())
                .isEqualTo(2 * (listed + 11));
    }

    @Test
    void thePotionShopGivesTwoOfThree() {
        AutoRun run = at(start("elder-oak", 1), 3, Phase.SHOP);
        run.itemOffer = List.of(Runs.charm("potion"), Runs.charm("crit"));
        assertThat(run.after(pick(1)).kit().tray()).containsExactly(Runs.charm("crit"));
        assertThat(run.after(pick(1)).arrival()).isZero();
        List<Source> potions = act(run, pick(0)).itemOffer();
        assertThat(potions).hasSize(3).doesNotHaveDuplicates();
        assertThat(act(run, pick(2), pick(0)).phase()).isEqualTo(Phase.MANAGE);
        assertThat(run.kit().tray()).containsExactly(potions.get(2), potions.get(0));
    }

    @Test
    void blindFaithShowsThePickThatItMade() {
        AutoRun run = at(give(start("elder-oak", 1), relic("blind-faith")), 3, Phase.DRAFT);
        assertThat(run.isBlindDraft()).isTrue();
        assertThat(GameContract.legal(run)).containsExactly(PROCEED, GIVE_UP);
        assertThat(run.refusal(pick(0))).isEqualTo("Your pick was made for you.");
        assertThat(run.kit().deck())
                .isNotEqualTo(run.checkpoint.deck())
                .extracting(OwnedCard::title)
                .contains(run.offered(Integer.numberOfTrailingZeros(run.taken)).title());
        assertThat(run.after(PROCEED).phase()).isEqualTo(Phase.SHOP);
        Kit picked = run.kit();
        assertThat(act(lose(run), PROCEED).kit()).isEqualTo(picked);
        Uniform.check(4, seed -> at(give(start("elder-oak", seed), relic("blind-faith")), 3, Phase.DRAFT).taken);
    }

    @Test
    void theDaredevilTakesOneMoreCard() {
        AutoRun run = start("daredevil", 1);
        assertThat(run.picksLeft()).isEqualTo(3);
        assertThat(advance(run, 2, Phase.DRAFT).picksLeft()).isEqualTo(2);
    }

    @Test
    void theAsceticMayDeleteInsteadOfDraftingFromTheSecondFight() {
        AutoRun run = start("ascetic", 1);
        assertThat(run.refusal(Actions.delete(0))).isEqualTo("No card can be deleted now.");
        assertThat(at(start("elder-oak", 1), 2, Phase.DRAFT).mayDelete()).isFalse();
        assertThat(act(at(run, 2, Phase.DRAFT), Actions.delete(0)).phase()).isEqualTo(Phase.RELIC);
        assertThat(Runs.deck(run)).containsExactly("punch", "mend");
        act(give(at(run, 3, Phase.DRAFT), Runs.charm("remove")), Actions.attach(0, 0));
        assertThat(run.refusal(Actions.delete(1))).isEqualTo("At least one card must stay in the battle deck.");
        assertThat(GameContract.legal(run)).contains(Actions.delete(0)).doesNotContain(Actions.delete(1));
    }

    @Test
    void eachTierSendsThreeOfItsFourInAnyOrder() {
        assertThat(Runs.RULES.start(1).enemies)
                .doesNotHaveDuplicates()
                .extracting(enemy -> enemy.tier().ordinal())
                .containsExactly(0, 0, 0, 1, 1, 1, 2, 2, 2, 3);
        Uniform.check(
                24,
                seed -> Runs.RULES.start(seed).enemies.subList(3, 6).stream()
                        .map(Enemy::id)
                        .toList());
    }

    private static Lineup enemy(int fight, int hpPercent, String rule, String... cycle) {
        Pools pools = MadeUp.firstMode(Runs.NUMBERS + "[enemy foe]\nhp-percent = " + hpPercent + "\nrule = " + rule
                        + "\ncycle = " + String.join(", ", cycle))
                .pools();
        return pools.enemies().lineup(Identified.get(pools.content().enemies(), "foe"), fight);
    }

    @Test
    void anArmoredLizardInTheThirdFight() {
        Lineup lizard = enemy(3, 67, "on start: thick-skin n", "punch", "swipe", "hunker", "punch", "swipe");
        assertThat(lizard.maxHp()).isEqualTo(23);
        assertThat(lizard.deck())
                .extracting(owned -> owned.card().id())
                .containsExactlyInAnyOrder("punch", "punch", "punch", "swipe", "swipe", "swipe", "hunker");
        Battle battle = new Battle(MadeUp.CONTENT, start("elder-oak", 1).lineup(), lizard, 2, 1);
        assertThat(Duel.watching(battle).foeStatus(Status.THICK_SKIN)).isEqualTo(2);
    }

    @Test
    void aWindUpIsChainedToTheBigPunchAfterItIfTheDeckReachesIt() {
        assertThat(enemy(3, 100, "", "punch", "wind-up", "big-punch", "wind-up", "big-punch")
                        .deck())
                .extracting(OwnedCard::link)
                .containsExactly(-1, 2, -1, 4, -1, -1, -1);
    }

    @ParameterizedTest
    @CsvSource({"3, 12", "4, 15", "5, 16", "6, 18", "7, 18", "8, 24", "10, 24"})
    void laterEnemiesPlayMoreCardsInTwelveRounds(int fight, int plays) {
        Lineup idler = Runs.managing(card("idle", "")).lineup();
        Battle battle = new Battle(MadeUp.CONTENT, idler, enemy(fight, 100, "", "wind-up"), fight - 1, 1);
        assertThat(Duel.watching(battle).rounds(12).foePlayed()).isEqualTo(plays);
    }
}
