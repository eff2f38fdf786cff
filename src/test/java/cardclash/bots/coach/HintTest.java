package cardclash.bots.coach;

import static org.assertj.core.api.Assertions.assertThat;

import cardclash.Books;
import cardclash.Modes;
import cardclash.auto.AutoStudyBook;
import cardclash.auto.run.AutoRun;
import cardclash.bots.Bot;
import cardclash.bots.Options;
import cardclash.bots.RandomBot;
import cardclash.bots.draft.Drafters;
import cardclash.bots.play.Appraisal;
import cardclash.bots.play.Bots;
import cardclash.bots.play.BotsTest;
import cardclash.bots.play.Futures;
import cardclash.classic.Scenario;
import cardclash.classic.run.ClassicRun;
import cardclash.core.data.IntList;
import cardclash.core.data.Rng;
import cardclash.core.game.Events;
import cardclash.core.game.Game;
import cardclash.core.game.Replay;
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
        return new Hint<>(Books.CLASSIC, scenario.run).words();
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
        assertThat(new Hint<>(Books.CLASSIC, run).words())
                .startsWith("Play ")
                .endsWith("it finishes the last " + run.duel().foe().hp() + " enemy HP.");
    }

    @Test
    void aCardThatPaysInEnergyIsAdvisedWithTheEnergyEitherWay() {
        assertThat(words(Scenario.battle(1).hand("focus", "firebolt").energy(1)))
                .isEqualTo("Play Focus: you have 2 energy instead of 1.");
    }

    @Test
    void winsOutOfDifferentTotalsAreComparedAsPercentages() {
        List<String> hints = new ArrayList<>();
        for (int seed = 1; seed <= 12; seed++) {
            ClassicRun run = Modes.CLASSIC.start(seed);
            while (!run.over() && !run.won()) {
                Hint<ClassicRun> hint = new Hint<>(Books.CLASSIC, run);
                hints.add(hint.words());
                run.apply(hint.action(), Events.NONE);
            }
        }
        assertThat(hints)
                .anyMatch(words -> words.matches(".*: wins \\d+% of \\d+ trial battles, against \\d+% for .*"))
                .noneMatch(words -> words.matches(".*against \\d+ of .*"));
    }

    @Test
    void aForcedMoveAndTheChoiceOfHeroAreNoHelp() {
        Scenario spent = Scenario.battle(1).hand("strike").energy(0);
        assertThat(words(spent)).isEqualTo("End Turn: it is the only way forward.");
        assertThat(new Hint<>(Books.CLASSIC, spent.run).isAdvice()).isFalse();
        Hint<AutoRun> hero = new Hint<>(Books.AUTO, Modes.AUTO.start(1));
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
            Hint<G> hint = new Hint<>(book, game);
            assertThat(new Hint<>(book, Options.resampled(game, chance)).words())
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
            Hint<G> hint = new Hint<>(book, game, () -> trials[0]-- > 0);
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

    @Test
    void aPickWithNoTimeForTrialsFollowsTheRanking() {
        AutoStudyBook book = Books.AUTO;
        for (int seed = 0; seed < 10; seed++) {
            AutoRun run = book.start(seed, seed);
            IntList offers = new IntList();
            run.options(offers);
            Hint<AutoRun> hint = new Hint<>(book, run, () -> false);
            assertThat(hint.action()).isEqualTo(Drafters.seasoned(book).pick(run, offers, new Rng(seed)));
            assertThat(hint.words()).containsPattern("it ranks (only )?\\d+ of \\d+ in simulated runs");
        }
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
            assertThat(new Hint<>(book, run).action()).isEqualTo(health < 450 ? Actions.REST : Actions.GO_SHOPPING);
            unhurtStops += health > 950 ? 1 : 0;
        }
        assertThat(unhurtStops).isPositive();
    }

    @Test
    void anEventIsPaidForOnlyToHealAPlayerWhoIsBadlyHurt() {
        ForgeStudyBook book = Books.FORGE;
        int declined = 0;
        for (ForgeRun run : stops("event", 30)) {
            if (book.ownHealth(run) >= 450) {
                String words = new Hint<>(book, run).words();
                assertThat(words).doesNotStartWith("Buy plating").doesNotStartWith("Call it");
                declined += words.startsWith("No deal: nothing happens.") ? 1 : 0;
            }
        }
        assertThat(declined).isPositive();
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
