package cardclash.bots.review;

import static org.assertj.core.api.Assertions.assertThat;

import cardclash.Books;
import cardclash.Modes;
import cardclash.auto.AutoStudyBook;
import cardclash.auto.run.AutoRun;
import cardclash.bots.Bot;
import cardclash.bots.coach.Blunders;
import cardclash.bots.draft.Drafters;
import cardclash.bots.play.Bots;
import cardclash.classic.run.ClassicRun;
import cardclash.core.data.Identified;
import cardclash.core.data.IntList;
import cardclash.core.data.Text;
import cardclash.core.game.Events;
import cardclash.core.game.Game;
import cardclash.core.game.Replay;
import cardclash.core.playbook.StudyBook;
import cardclash.forge.run.Actions;
import cardclash.forge.run.ForgeRun;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ReviewTest {
    static Stream<StudyBook<?>> books() {
        return Stream.of(Books.CLASSIC, Books.FORGE, Books.AUTO);
    }

    private static <G extends Game<G>> Review<G> reviewed(StudyBook<G> book, Replay replay) {
        List<Integer> progress = new ArrayList<>();
        Review<G> review = Review.of(Books.evaluation(book), replay, soFar -> progress.add(soFar.percentDone()));
        assertThat(progress).isSorted().doesNotContain(100);
        return review;
    }

    @Test
    void endingTheTurnWithALethalCardInHandIsTheCostliestMistake() {
        Replay replay = Blunders.missedLethal();
        Review<?> review = reviewed(Books.CLASSIC, replay);
        Finding worst = review.findings().get(0);
        assertThat(worst.move()).isEqualTo(replay.moves().size() - 1);
        assertThat(worst.text()).startsWith("You chose “End Turn”.").endsWith("you win the fight instead of falling.");
        assertThat(worst.certain()).isTrue();
        assertThat(review.chances().get(0).chance()).isStrictlyBetween(500, 1000);
        assertThat(review.chances().get(review.chances().size() - 1).chance()).isZero();
    }

    @Test
    void soItIsInALongRun() {
        Replay replay = Blunders.missedLastBlow();
        Finding worst = reviewed(Books.FORGE, replay).findings().get(0);
        assertThat(worst.move()).isEqualTo(replay.moves().size() - 1);
        assertThat(replay.branch(worst.move(), worst.line())
                        .play(Modes.FORGE, worst.move() + worst.line().size())
                        .won())
                .isTrue();
    }

    @ParameterizedTest
    @MethodSource("books")
    <G extends Game<G>> void everyLineCanBePlayedAndWhatIsCertainComesTrue(StudyBook<G> book) {
        int certain = 0;
        int found = 0;
        for (int index = 0; index < 6; index++) {
            Replay run = PlantedRun.played(book, "claims " + index, index, Bots.random(book, index));
            for (Finding finding : reviewed(book, run).findings()) {
                run.play(book.mode(), finding.move()).after(finding.line());
                found++;
                certain += finding.certain() ? 1 : 0;
                assertThat(!finding.certain() || Claims.hold(book, run, finding))
                        .as(finding.text())
                        .isTrue();
            }
        }
        assertThat(found).isGreaterThan(6);
        assertThat(certain > 0).isEqualTo(book.turnBook() != null);
    }

    @Test
    void creditsThatLeaveEveryShopUnspentAreNamedOnce() {
        Bot<ForgeRun> player = Bots.drafting(Books.FORGE, Drafters.seasoned(Books.FORGE), 1);
        Replay miser = PlantedRun.played(
                Books.FORGE, "miser", 0, run -> run.shop != null ? Actions.PROCEED : player.choose(run));
        assertThat(reviewed(Books.FORGE, miser).findings())
                .filteredOn(finding -> finding.title().equals("Hoarded credits"))
                .singleElement()
                .satisfies(finding -> assertThat(finding.advice())
                        .startsWith("Spend your " + Text.grouped(miser.play(Modes.FORGE, finding.move()).player.credits)
                                + " credits. "));
    }

    @Test
    void passingOverARelicThatAPackHasMadeOverwhelmingIsTheCostliestPick() {
        AutoStudyBook book = Books.with(Books.AUTO, "cactus.damage", 999);
        int cactus = Identified.ids(book.items()).indexOf("cactus");
        IntList options = new IntList();
        for (int attempt = 0; attempt < 100; attempt++) {
            Bot<AutoRun> bot = Bots.drafting(book, Drafters.seasoned(book), 1);
            // Offered, and taken.
            boolean[] relic = {false, false};
            Replay run = PlantedRun.played(book, "blunder " + attempt, 0, game -> {
                int action = bot.choose(game);
                book.offer(game, options);
                relic[0] |= options.contains(cactus);
                relic[1] |= book.itemTaken(game, action) == cactus;
                return action;
            });
            if (relic[0]
                    && !relic[1]
                    && !run.play(book.mode(), run.moves().size()).won()) {
                assertThat(reviewed(book, run).findings().get(0).advice()).startsWith("Take Cactus: ");
                return;
            }
        }
        throw new AssertionError("No run passes the relic over and is lost");
    }

    @ParameterizedTest
    @MethodSource("books")
    <G extends Game<G>> void aRunOfNoMovesHasAChartAndNoMistake(StudyBook<G> book) {
        Review<G> review = reviewed(book, Replay.of(book.mode().ruleset(), "new", new IntList()));
        assertThat(review.chances()).hasSize(1);
        assertThat(review.findings()).isEmpty();
    }

    @ParameterizedTest
    @MethodSource("books")
    <G extends Game<G>> void aLostRunNamesItsLastBlowAmongItsSources(StudyBook<G> book) {
        int lost = 0;
        for (int index = 0; index < 30; index++) {
            Replay run = PlantedRun.played(book, "blow " + index, index, Bots.random(book, index));
            Reckoning reckoning = Reckoning.of(book, run);
            if (run.play(book.mode(), run.moves().size()).won()) {
                assertThat(reckoning.lastBlow()).isNotEmpty();
            } else if (reckoning.lastBlow().startsWith("Last blow")) {
                lost++;
                assertThat(reckoning.sources())
                        .anyMatch(source -> reckoning
                                .lastBlow()
                                .toLowerCase(Locale.ROOT)
                                .endsWith(" from " + source.name().toLowerCase(Locale.ROOT) + "."));
            } else {
                assertThat(reckoning.lastBlow()).containsAnyOf("Time is up", "no cards", "Both fall");
            }
        }
        assertThat(lost).isGreaterThan(10);
    }

    @Test
    void theDamageBySourceAddsUpToTheHpThatEachMoveCost() {
        Replay run = Blunders.missedLethal();
        ClassicRun game = run.play(Modes.CLASSIC, 0);
        Map<String, Integer> expected = new HashMap<>();
        for (int move : run.moves().toArray()) {
            if (move == ClassicRun.END_TURN && game.incomingDamage() > 0) {
                expected.merge(game.duel.foe.name(), game.incomingDamage(), Integer::sum);
            }
            game.apply(move, Events.NONE);
        }
        Reckoning reckoning = Reckoning.of(Books.CLASSIC, run);
        assertThat(reckoning.sources().stream()
                        .collect(Collectors.toMap(Reckoning.Source::name, Reckoning.Source::damage)))
                .isEqualTo(expected);
        assertThat(reckoning.lastBlow()).matches("Last blow: \\d+ from Leaderboard Champion\\.");
    }

    @Test
    void fatigueAndThornsAreToldFromAttacksAndGivingUpIsNoBlow() {
        Set<String> sources = new HashSet<>();
        for (int index = 0; index < 300; index++) {
            Reckoning.of(
                            Books.FORGE,
                            PlantedRun.played(Books.FORGE, "sources " + index, 0, Bots.random(Books.FORGE, index)))
                    .sources()
                    .forEach(source -> sources.add(source.name()));
        }
        assertThat(sources).contains("Fatigue").anyMatch(name -> name.endsWith(" hitting back"));
        Replay run = Blunders.missedLastBlow();
        assertThat(Reckoning.of(Books.FORGE, run.branch(run.moves().size() - 1, IntList.of(Actions.ABANDON)))
                        .lastBlow())
                .isEmpty();
    }
}
