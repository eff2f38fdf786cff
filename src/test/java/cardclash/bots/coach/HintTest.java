package cardclash.bots.coach;

import static org.assertj.core.api.Assertions.assertThat;

import cardclash.Books;
import cardclash.Modes;
import cardclash.auto.run.AutoRun;
import cardclash.bots.Bot;
import cardclash.bots.Options;
import cardclash.bots.RandomBot;
import cardclash.bots.draft.Drafters;
import cardclash.bots.play.Appraisal;
import cardclash.bots.play.Bots;
import cardclash.bots.play.BotsTest;
import cardclash.bots.play.Futures;
import cardclash.bots.value.Chooser;
import cardclash.classic.Scenario;
import cardclash.classic.run.ClassicRun;
import cardclash.core.data.Rng;
import cardclash.core.game.Events;
import cardclash.core.game.Game;
import cardclash.core.game.Replay;
import cardclash.core.playbook.Item;
import cardclash.core.playbook.StudyBook;
import cardclash.forge.ForgeStudyBook;
import cardclash.forge.run.Actions;
import cardclash.forge.run.ForgeRun;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class HintTest {
    static Stream<StudyBook<?>> books() {
        return BotsTest.books();
    }

    private static String words(Scenario scenario) {
        return new Hint<>(Books.evaluation(Books.CLASSIC), scenario.run).words();
    }

    @Test
    void aGuardThatSavesTheRunIsAdvisedWithTheDamageEitherWay() {
        Scenario scenario = Scenario.battle(1).hand("strike", "guard").energy(1);
        int incoming = scenario.run.incomingDamage();
        int guarded = scenario.run.after(ClassicRun.play(1)).incomingDamage();
        assertThat(words(scenario.hp(incoming)))
                .isEqualTo("Play Guard: you take " + guarded + " instead of " + incoming + ".");
    }

    @Test
    void aLethalCardIsAdvisedWhereEndingTheTurnWouldLose() {
        Replay blunder = Blunders.missedLethal();
        ClassicRun run = blunder.play(Modes.CLASSIC, blunder.moves().size() - 1);
        assertThat(new Hint<>(Books.evaluation(Books.CLASSIC), run).words())
                .startsWith("Play ")
                .endsWith("it finishes the last " + run.duel().foe().hp() + " enemy HP.");
    }

    @Test
    void aCardThatPaysInEnergyIsAdvisedWithTheEnergyEitherWay() {
        assertThat(words(Scenario.battle(1).hand("focus", "firebolt").energy(1)))
                .isEqualTo("Play Focus: you have 2 energy instead of 1.");
    }

    @ParameterizedTest
    @MethodSource("books")
    <G extends Game<G>> void aDraftHintSaysWhyTheCardSuitsTheDeck(StudyBook<G> book) {
        List<String> hints = new ArrayList<>();
        for (int seed = 0; hints.size() < 25; seed++) {
            G game = book.start(seed, seed);
            Bot<G> bot = Chooser.steadyPlayer(Books.evaluation(book), seed);
            for (; !game.over() && !game.won(); game.apply(bot.choose(game), Events.NONE)) {
                if (book.isDraft(game) && book.battlesWon(game) < book.battles()) {
                    Hint<G> hint = new Hint<>(Books.evaluation(book), game, () -> false);
                    int item = book.itemTaken(game, hint.action());
                    if (hint.isAdvice() && item >= 0 && book.items().get(item).kind() == Item.Kind.CARD) {
                        hints.add(hint.words());
                    }
                }
            }
        }
        assertThat(hints)
                .allMatch(words -> words.matches(".*hance to win the run \\d+%.*"))
                .filteredOn(words -> words.contains(" your "))
                .hasSizeGreaterThan(hints.size() * 3 / 4);
    }

    @Test
    void aKillThatTakesTwoCardsIsSpelledOut() {
        Scenario scenario =
                Scenario.battle(1).hand("shield-bash", "strike", "guard").energy(3);
        scenario.run.duel.foe.hp = 12;
        assertThat(words(scenario))
                .matches("Play (Strike|Shield Bash): with (Strike|Shield Bash), it finishes the last 12 enemy HP\\.");
    }

    @Test
    void aForcedMoveAndTheChoiceOfHeroAreNoHelp() {
        Scenario spent = Scenario.battle(1).hand("strike").energy(0);
        assertThat(words(spent)).isEqualTo("End Turn: it is the only way forward.");
        assertThat(new Hint<>(Books.evaluation(Books.CLASSIC), spent.run).isAdvice())
                .isFalse();
        Hint<AutoRun> hero = new Hint<>(Books.evaluation(Books.AUTO), Modes.AUTO.start(1));
        assertThat(hero.isAdvice()).isFalse();
        assertThat(hero.words()).startsWith("Play as Elder Oak: ");
    }

    @ParameterizedTest
    @MethodSource("books")
    <G extends Game<G>> void hintsLeadToTheEndWithFiguresAndWithoutPeeking(StudyBook<G> book) {
        G game = book.start(5, 0);
        Rng chance = new Rng(9);
        for (int move = 0; !game.over() && !game.won(); move++) {
            assertThat(move).as("hints that go round in a circle").isLessThan(1500);
            String before = game.save().toString();
            Hint<G> hint = new Hint<>(Books.evaluation(book), game);
            assertThat(new Hint<>(Books.evaluation(book), Options.resampled(game, chance)).words())
                    .isEqualTo(hint.words());
            assertThat(game.save().toString()).isEqualTo(before);
            if (hint.isAdvice()) {
                assertThat(hint.words().substring(game.describe(hint.action()).length()))
                        .containsPattern("\\d");
            }
            game.apply(hint.action(), Events.NONE);
        }
        assertThat(book.battlesWon(game)).isGreaterThan(3);
    }

    @ParameterizedTest
    @MethodSource("books")
    <G extends Game<G>> void aHintThatIsCutShortStillNamesALegalMove(StudyBook<G> book) {
        G game = book.start(2, 0);
        Bot<G> bot = new RandomBot<>(2);
        for (int move = 0; !game.over(); move++) {
            int[] trials = {move % 4 * 3};
            Hint<G> hint = new Hint<>(Books.evaluation(book), game, () -> trials[0]-- > 0);
            assertThat(game.refusal(hint.action())).isNull();
            assertThat(hint.words()).startsWith(game.describe(hint.action()) + ": ");
            game.apply(bot.choose(game), Events.NONE);
        }
    }

    @Test
    void onlyBattlesThatWereFoughtAreCounted() {
        Scenario champion = Scenario.battle(4).drawPile("strike", "guard").hp(1).win();
        Appraisal<ClassicRun> rewards = Appraisal.of(Books.CLASSIC, champion.run, 1);
        rewards.refine();
        assertThat(rewards.tales(0)).containsExactly(new Futures.Tale(0, 1, 0));
        assertThat(words(Scenario.battle(5).drawPile("strike", "guard").win()))
                .containsPattern("whichever you take, you have won with \\d+ points");
    }

    /** Every state of this phase in so many seeded runs of Signal Forge. */
    private static List<ForgeRun> stops(String phase, int runs) {
        ForgeStudyBook book = Books.FORGE;
        List<ForgeRun> stops = new ArrayList<>();
        for (int seed = 0; seed < runs; seed++) {
            ForgeRun run = book.start(seed, 0);
            Bot<ForgeRun> bot = Bots.drafting(book, Drafters.seasoned(book), seed);
            for (; !run.over(); run.apply(bot.choose(run), Events.NONE)) {
                if (run.phaseId().equals(phase)) {
                    stops.add(run.copy());
                }
            }
        }
        return stops;
    }

    @Test
    void aRestIsAdvisedOnlyToAPlayerWhoIsBadlyHurt() {
        ForgeStudyBook book = Books.FORGE;
        int unhurtStops = 0;
        for (ForgeRun run : stops("rest-or-shop", 10)) {
            int health = book.ownHealth(run);
            assertThat(new Hint<>(Books.evaluation(book), run).action())
                    .isEqualTo(health < 450 ? Actions.REST : Actions.GO_SHOPPING);
            unhurtStops += health > 950 ? 1 : 0;
        }
        assertThat(unhurtStops).isPositive();
    }

    @Test
    void aRewardPastTheChampionIsWeighedOnBattlesStillToCome() {
        ClassicRun run = Scenario.battle(9).drawPile("strike", "guard").hp(1).win().run;
        Appraisal<ClassicRun> rewards = Appraisal.of(Books.CLASSIC, run, 1);
        rewards.refine();
        assertThat(run.won()).isTrue();
        assertThat(rewards.value(rewards.best())).isNegative();
    }
}
