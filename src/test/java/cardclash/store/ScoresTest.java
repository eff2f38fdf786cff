package cardclash.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import cardclash.Modes;
import cardclash.auto.run.Actions;
import cardclash.auto.run.AutoRun;
import cardclash.auto.run.Phase;
import cardclash.auto.run.Runs;
import cardclash.classic.Scenario;
import cardclash.classic.run.ClassicRun;
import cardclash.core.game.Events;
import cardclash.core.game.Game;
import java.util.List;
import org.junit.jupiter.api.Test;

class ScoresTest {
    private final FakeStore store = new FakeStore();

    private Visit<ClassicRun> open() {
        return new Visit<>(Modes.CLASSIC, store);
    }

    private static <G extends Game<G>> Visit<G> at(Visit<G> visit, G game) {
        Run<G> run = new Run<>("prepared", "prepared", game);
        run.moves = 1;
        visit.session.start(run, "");
        return visit;
    }

    /** In the battle after the champion's. */
    private Visit<ClassicRun> climbing() {
        Visit<ClassicRun> visit =
                at(open(), Scenario.battle(5).drawPile("strike", "strike").win().run);
        visit.session.act(ClassicRun.take(0), Events.NONE);
        visit.session.act(ClassicRun.KEEP_CLIMBING, Events.NONE);
        return visit;
    }

    private static List<Integer> runsWinsBest(ModeName mode, Visit<?> visit) {
        Totals totals = Totals.of(mode, visit.vault);
        return List.of(totals.runs(), totals.wins(), totals.best());
    }

    @Test
    void aScoreIsEnteredOnceHoweverOftenThePageReloads() {
        open().start("a").finish();
        open().enter("Ada");

        assertThat(open().session.run().entered()).isTrue();
        assertThat(open().enter("Again").start("b").leaderNames()).containsExactly("Ada");
    }

    @Test
    void aScoreThatIsLeftGoesInUnderTheTypedNameOrTheLastOne() {
        assertThat(open().start("a").finish().start("b").leaderNames()).containsExactly("Player");

        open().finish().session.leave(" Ada ");
        open().start("c").finish();
        assertThat(open().start("d").leaders())
                .extracting(Leader::run, Leader::name)
                .containsExactlyInAnyOrder(tuple("a", "Player"), tuple("b", "Ada"), tuple("c", "Ada"));

        assertThat(open().finish().enter("").leaders())
                .filteredOn(leader -> leader.run().equals("d"))
                .extracting(Leader::name)
                .containsExactly("Player");
    }

    @Test
    void saveStillNamesAScoreThatWasLeftAndAnOldBackupDoesNotUndoThat() {
        open().start("a").finish().session.leave("");
        String old = open().export();

        Visit<ClassicRun> visit = open().enter("Ada");
        visit.restore(old);

        assertThat(visit.leaderNames()).containsExactly("Ada");
        assertThat(visit.session.run().entered()).isTrue();
    }

    @Test
    void aClimbThatIsRestartedKeepsItsScoreAndOneEntryIfItIsResumed() {
        int banked = climbing().game().score();
        Visit<ClassicRun> visit = open().start("next").play(1);
        assertThat(visit.leaders()).extracting(Leader::points).containsExactly(banked);
        String old = visit.export();

        assertThat(visit.session.resume("run:prepared")).isTrue();
        int reached = visit.finish().enter("Ada").game().score();
        visit.restore(old);

        assertThat(reached).isGreaterThan(banked);
        assertThat(visit.leaders()).extracting(Leader::name, Leader::points).containsExactly(tuple("Ada", reached));
        assertThat(runsWinsBest(ModeName.CLASSIC, visit)).containsExactly(1, 1, reached);
    }

    @Test
    void aClimbCanStopAndGoOnUntilItsScoreIsSaved() {
        Visit<ClassicRun> visit = climbing().play(1);
        int score = visit.game().score();
        visit.session.setStopped(true);
        assertThat(Report.outcome(open().session.standing())).isEqualTo("Won · " + score + " points · Battle 6");
        assertThat(runsWinsBest(ModeName.CLASSIC, visit)).containsExactly(1, 1, score);

        open().session.setStopped(false);
        assertThat(Report.outcome(open().session.standing())).startsWith("Won, climbing on");

        open().session.setStopped(true);
        open().enter("Ada").session.setStopped(false);
        assertThat(open().session.run().hasEnded()).isTrue();
        assertThat(open().leaders()).extracting(Leader::points).containsExactly(score);
    }

    @Test
    void aRunThatIsNotWonCannotStopAndEntersNoScore() {
        Visit<ClassicRun> visit = open().start("a").play(4);
        visit.session.setStopped(true);

        assertThat(visit.session.run().hasEnded()).isFalse();
        assertThat(visit.start("b").leaders()).isEmpty();
    }

    @Test
    void anAutoBattlerRunCountsWhenItsLastBattleEnds() {
        AutoRun boss = Runs.beforeWinningTheLastFight();
        Visit<AutoRun> visit = at(new Visit<>(Modes.AUTO, store), boss);
        assertThat(runsWinsBest(ModeName.AUTO, visit)).containsExactly(0, 0, 0);

        visit.session.advance(Actions.PROCEED, Events.NONE);
        int score = visit.game().after(Actions.PROCEED).score();

        assertThat(visit.game().phase()).isEqualTo(Phase.RESULT);
        assertThat(runsWinsBest(ModeName.AUTO, visit)).containsExactly(1, 1, score);
        assertThat(Report.outcome(visit.runs().get(0).standing())).isEqualTo("Won · " + score + " points · Fight 10");
        assertThat(visit.start("next").leaders()).extracting(Leader::points).containsExactly(score);
    }

    @Test
    void soDoesOneThatLosesItsLastLife() {
        Visit<AutoRun> visit = new Visit<>(Modes.AUTO, store).start("a");
        for (int move = 0; move < 1000 && visit.game().livesLeft() > 0; move++) {
            visit.play(1, move);
        }

        assertThat(visit.game().phase()).isEqualTo(Phase.RESULT);
        assertThat(runsWinsBest(ModeName.AUTO, visit)).startsWith(1, 0);
    }

    @Test
    void deletingARunWhosePageWasKilledKeepsItsScore() {
        int score = open().start("a").finish().game().score();
        new Bookmarks(ModeName.CLASSIC, open().vault, store.calendar).discard("run:a");

        assertThat(open().runs()).isEmpty();
        assertThat(open().leaders()).extracting(Leader::points).containsExactly(score);
    }

    @Test
    void aScoreThatStorageRefusedIsNotCalledStored() {
        Visit<ClassicRun> visit = open().start("a").finish();
        store.leaveRoom(0);
        assertThat(visit.enter("Ada").session.scores().areStored()).isFalse();

        store.makeRoom();
        assertThat(visit.start("b").session.scores().areStored()).isTrue();
        assertThat(open().leaderNames()).containsExactly("Ada");
    }
}
