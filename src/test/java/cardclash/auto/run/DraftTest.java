package cardclash.auto.run;

import static org.assertj.core.api.Assertions.assertThat;

import cardclash.Books;
import cardclash.Modes;
import cardclash.auto.Auto;
import cardclash.auto.battle.Battle;
import cardclash.auto.battle.Duel;
import cardclash.auto.content.Content;
import cardclash.auto.content.MadeUp;
import cardclash.auto.content.Relic;
import cardclash.core.data.Identified;
import cardclash.core.data.Lists;
import cardclash.core.game.Events;
import cardclash.core.game.GameContract;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What edition 2 adds to a draft: passing, rerolls, merging and builds. */
class DraftTest {
    private static final Content CONTENT = Modes.AUTO.content();

    private static AutoRun offering(String hero, String... ids) {
        AutoRun run = Runs.today(hero, 1);
        run.cardOffer =
                Arrays.stream(ids).map(id -> new Offer(CONTENT.card(id), -1)).toList();
        return run;
    }

    @Test
    void everyDraftGivesUpToTwoOfSix() {
        AutoRun run = Runs.today("elder-oak", 2);
        for (int fight = 1; fight <= AutoRun.FIGHTS; fight++) {
            Runs.advance(run, fight, Phase.DRAFT);
            assertThat(run.cardOffer()).hasSize(6);
            assertThat(run.after(Actions.PROCEED).kit()).isEqualTo(run.kit());
            assertThat(run.after(Actions.pick(0)).after(Actions.PROCEED).kit().deck())
                    .hasSize(run.kit().deck().size() + 1);
            assertThat(run.after(Actions.pick(0)).after(Actions.pick(1)).phase())
                    .isNotEqualTo(Phase.DRAFT);
        }
    }

    @Test
    void aRerollKeepsWhatIsTakenAndThreeLastTheRun() {
        AutoRun run = Runs.act(Runs.today("elder-oak", 2), Actions.pick(3));
        List<Offer> before = run.cardOffer();
        assertThat(Runs.act(run, Actions.REROLL).cardOffer())
                .hasSize(6)
                .isNotEqualTo(before)
                .element(3)
                .isEqualTo(before.get(3));
        assertThat(run.picksLeft()).isOne();
        Runs.act(Runs.advance(run, 4, Phase.DRAFT), Actions.REROLL, Actions.REROLL);
        assertThat(run.refusal(Actions.REROLL)).isEqualTo("No rerolls are left.");
    }

    @Test
    void aRewindReturnsItsDraftsRerollsWhichBringTheSameCards() {
        AutoRun run = Runs.advance(Runs.act(Runs.today("elder-oak", 3), Actions.REROLL), 2, Phase.DRAFT);
        List<Offer> second = Runs.act(run, Actions.REROLL).cardOffer();
        assertThat(Runs.act(Runs.lose(run), Actions.PROCEED).rerollsLeft()).isEqualTo(2);
        assertThat(Runs.act(run, Actions.REROLL).cardOffer()).isEqualTo(second);
    }

    @Test
    void aSecondCopyMergesIntoTheFirstForAPick() {
        AutoRun run = offering("elder-oak", "spores", "bulk-up", "bulk-up");
        assertThat(run.refusal(Actions.merge(0))).isEqualTo("You have no copy of that to upgrade.");
        assertThat(Runs.act(run, Actions.merge(1)).deckTitles()).containsExactly("Punch", "Punch", "Mend", "Bulk Up+");
        assertThat(run.picksLeft()).isOne();
        assertThat(run.refusal(Actions.merge(2))).isNotNull();
        assertThat(run.refusal(Actions.pick(2))).isNull();
    }

    @Test
    void aCardIsNotUpgradedTwiceByAMergeAndAnOffer() {
        AutoRun run = offering("elder-oak", "bulk-up");
        run.cardOffer = Lists.plus(run.cardOffer, new Offer(CONTENT.card("bulk-up"), 3));
        assertThat(Runs.act(run, Actions.merge(0)).refusal(Actions.pick(1)))
                .isEqualTo("That card is upgraded already.");
    }

    @Test
    void editionOneHasNoneOfThis() {
        AutoRun run = Runs.start("elder-oak", 1);
        assertThat(GameContract.legal(run))
                .allMatch(action -> Actions.verb(action) == Actions.Verb.PICK || action == Actions.GIVE_UP);
        assertThat(run.content().builds()).isEmpty();
    }

    @Test
    void everyDraftedCardCountsForABuildOfAtLeastSixCards() {
        assertThat(CONTENT.cards().stream()
                        .filter(card -> CONTENT.balance().weight(card) > 0)
                        .collect(Collectors.groupingBy(card -> card.tags().get(0), Collectors.counting())))
                .containsOnlyKeys(Identified.ids(CONTENT.builds()))
                .allSatisfy((tag, cards) -> assertThat(cards).as(tag).isGreaterThanOrEqualTo(6));
    }

    @Test
    void threeCardsEarnABonusAndFiveAnotherButARemovedOneDoesNotCount() {
        AutoRun run = offering("battle-mage", "spores");
        List<List<String>> earned = new ArrayList<>();
        for (int held = 0; held < 5; held++) {
            earned.add(run.bonusesOf(0).stream().map(Relic::title).toList());
            run.kit = run.kit.withCard(CONTENT.card("spores"));
        }
        assertThat(earned)
                .containsExactly(List.of(), List.of(), List.of("Toxic Build"), List.of(), List.of("Toxic Mastery"));
        assertThat(run.lineup().relics()).extracting(Relic::title).containsExactly("Toxic Build", "Toxic Mastery");
        Runs.act(Runs.give(run, Runs.charm("remove")), Actions.attach(0, 4));
        assertThat(run.lineup().relics()).extracting(Relic::title).containsExactly("Toxic Build");
    }

    @ParameterizedTest
    @CsvSource({"4, 0", "5, 5", "7, 15"})
    void depthCountsTheCardsPastTheFourthInTriggersAndStats(int cards, int damage) {
        Auto mode = MadeUp.mode(
                "[build mine]\nthree = heals 1\nfive = on turn: dmg 4 per depth; hits 1 per depth\n[card dud]\ntags = mine\nrule = dmg 0\n[start]\ndeck = dud x"
                        + cards + "\nenemy-rule = on turn: dmg 999");
        Battle battle = Runs.act(mode.start(1), Actions.pick(0)).battle();
        battle.play(Events.NONE);
        assertThat(battle.enemy().maxHp() - battle.enemy().hp()).isEqualTo(damage);
    }

    @Test
    void aLaterDraftsSecondCardHasTheCommonestTag() {
        for (int seed = 0; seed < 50; seed++) {
            AutoRun run = Runs.today("elder-oak", seed);
            run.kit = run.kit.withCard(CONTENT.card("hail")).withCard(CONTENT.card("hail"));
            assertThat(Runs.at(run, 2, Phase.DRAFT).cardOffer().get(1).card().tags())
                    .containsExactly("frost");
        }
    }

    @ParameterizedTest
    @CsvSource({"0, 12", "1, 11", "5, 6", "9, 2", "10, 0", "30, 0"})
    void aFadingCardDealsWhatItPrints(int fightsWon, int damage) {
        Duel duel = Duel.of("dmg 12, fade 10").fightsWon(fightsWon);
        assertThat(duel.text(0)).isEqualTo("Deal " + damage + " damage. Fade 10%.");
        assertThat(duel.turn().hits()).containsExactly(damage);
    }

    @Test
    void endlessPlayOffersNoCardThatHasFadedAway() {
        AutoRun run = Runs.today("battle-mage", 1);
        List<String> offered = new ArrayList<>();
        for (run.fight = 21; run.fight < 300; run.fight++) {
            Flow.enter(run, Phase.DRAFT);
            run.cardOffer().forEach(offer -> offered.add(offer.card().id()));
        }
        assertThat(offered).contains("flash-fire").doesNotContain("fire-spark", "first-cut", "nick");
    }

    @Test
    void theCoachCountsAPickTowardsItsBuild() {
        AutoRun run = offering("shadow-boxer", "spores");
        List<String> said = new ArrayList<>();
        for (int held = 0; held < 6; held++) {
            said.add(Books.AUTO.setProgress(run, Actions.pick(0)));
            run.kit = run.kit.withCard(CONTENT.card("nettle"));
        }
        assertThat(said)
                .containsExactly(
                        "",
                        "it takes your Toxic cards to 2 of 3",
                        "it earns your deck Toxic Build",
                        "it takes your Toxic cards to 4 of 5",
                        "it earns your deck Toxic Mastery",
                        "it adds to your Toxic Mastery");
    }
}
