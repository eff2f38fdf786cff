package cardclash.store;

import static org.assertj.core.api.Assertions.assertThat;

import cardclash.Modes;
import cardclash.classic.run.ClassicRun;
import cardclash.core.game.Events;
import java.util.List;
import org.junit.jupiter.api.Test;

class SessionTest {
    private static final String RUN = "card-clash:run:a";
    private static final String LEADERS = "card-clash:classic:leaders";
    private static final String CUT_OFF = "{\"format\":2,\"id\":\"a";

    private final FakeStore store = new FakeStore();

    private Visit<ClassicRun> open() {
        return new Visit<>(Modes.CLASSIC, store);
    }

    @Test
    void aNewRunNeverTakesThePlaceOfAnother() {
        String first = open().start("a").play(25).state();
        String daily = open().start("daily-2026-03-01").play(1).state();

        assertThat(open().seeds()).containsExactly("daily-2026-03-01", "a");
        assertThat(open().state()).isEqualTo(daily);
        assertThat(open().session.resume("run:a")).isTrue();
        assertThat(open().state()).isEqualTo(first);
    }

    @Test
    void runsThatWereNeverTouchedDoNotPileUp() {
        open().start("a").start("b").start("c").start("d").play(1);

        assertThat(open().history.all()).extracting(History.Entry::name).containsExactly("run:d");
    }

    @Test
    void continueFallsBackToTheLatestUnfinishedRunWhenTheLastIsDeleted() {
        String earlier = open().start("a").play(2).start("b").play(3).state();
        open().start("c").finish().start("d").play(1).history.delete("run:d");

        assertThat(open().state()).isEqualTo(earlier);
        assertThat(open().start("e").seeds()).containsExactly("c", "b", "a");
    }

    @Test
    void aRestartCanBeUndoneAfterAReloadButNotAfterAMove() {
        String before = open().start("a").play(3).state();
        open().start("b").start("c");
        assertThat(open().session.undoRestart()).isTrue();
        assertThat(open().state()).isEqualTo(before);
        open().start("d").play(1);
        assertThat(open().session.undoRestart()).isFalse();
    }

    @Test
    void aMoveThatTheGameMakesItselfLeavesARestartOpenToUndo() {
        String before = open().start("a").play(3).state();
        Visit<ClassicRun> visit = open().start("b");
        visit.session.advance(ClassicRun.END_TURN, Events.NONE);
        assertThat(open().state()).isEqualTo(visit.state());
        assertThat(open().session.undoRestart()).isTrue();
        assertThat(open().state()).isEqualTo(before);
    }

    @Test
    void aRunStaysSavedWhenThereIsNoRoomForTheNext() {
        String before = open().start("a").play(3).state();
        store.leaveRoom(200);

        Visit<ClassicRun> visit = open().start("b").play(1);
        assertThat(visit.warned).isTrue();
        assertThat(open().state()).isEqualTo(before);

        visit.history.delete("run:a");
        assertThat(visit.warned).isFalse();
        assertThat(open().state()).isEqualTo(visit.state());
    }

    @Test
    void undoingARestartIsSavedThoughStorageHasFilledSince() {
        String before = open().start("a").play(9).state();
        Visit<ClassicRun> visit = open().start("b");
        store.leaveRoom(0);
        assertThat(visit.session.undoRestart()).isTrue();
        assertThat(open().state()).isEqualTo(before);
    }

    @Test
    void blockedStoragePlaysFromMemoryAndSaysSo() {
        store.blocked = true;
        Visit<ClassicRun> visit = open();
        assertThat(visit.warned).isTrue();
        String before = visit.start("a").play(3).state();
        assertThat(visit.start("b").session.undoRestart()).isTrue();
        assertThat(visit.state()).isEqualTo(before);
        assertThat(visit.finish().enter("Ada").leaderNames()).containsExactly("Ada");
        assertThat(visit.warned).isTrue();
    }

    @Test
    void fullStorageCatchesUpOnceThereIsRoom() {
        store.leaveRoom(0);
        Visit<ClassicRun> visit = open().start("a").finish();
        assertThat(visit.warned).isTrue();
        store.makeRoom();
        visit.enter("Ada");
        assertThat(visit.warned).isFalse();
        assertThat(visit.session.isBehind()).isFalse();
        assertThat(open().session.run().entered()).isTrue();
    }

    @Test
    void unreadableTextsAreSetAsideSideBySideAndTheRestIsKept() {
        open().start("a").finish().enter("Ada");
        store.put("other-project", "theirs");
        store.put(RUN, CUT_OFF);
        assertThat(open().told).singleElement().asString().contains("a saved run", "cut off");
        open().start("a");
        store.put(RUN, "{\"format\":3}");
        assertThat(open().told).singleElement().asString().contains("newer version");

        Visit<ClassicRun> later = open();
        assertThat(later.told).isEmpty();
        assertThat(later.leaderNames()).containsExactly("Ada");
        assertThat(later.vault.setAside().values()).containsExactly(CUT_OFF, "{\"format\":3}");
        later.vault.discardSetAside();
        assertThat(store.texts).containsKeys(LEADERS, "other-project").doesNotContainValue(CUT_OFF);
    }

    @Test
    void oneDamagedLeaderCostsOnlyThatEntry() {
        open().start("a").finish().enter("Ada").start("b").finish().enter("Bo");
        String damaged = store.get(LEADERS).replace("\"Bo\"", "null");
        store.put(LEADERS, damaged);
        Visit<ClassicRun> visit = open();
        assertThat(visit.leaderNames()).containsExactly("Ada");
        assertThat(visit.told).singleElement().asString().contains("part of the Classic leaderboard");
        assertThat(store.texts).containsValue(damaged);
    }

    @Test
    void textWithNoRoomToBeSetAsideStaysPutUntilThereIsSome() {
        store.put(LEADERS, CUT_OFF);
        store.leaveRoom(0);
        Visit<ClassicRun> visit = open().start("a").finish().enter("Ada").start("b");
        assertThat(visit.warned).isTrue();
        assertThat(store.texts).containsOnlyKeys(LEADERS).containsValue(CUT_OFF);

        store.makeRoom();
        visit.play(1);
        assertThat(visit.warned).isFalse();
        assertThat(open().state()).isEqualTo(visit.state());
        assertThat(open().leaderNames()).containsExactly("Ada");
        assertThat(open().vault.setAside().values()).containsExactly(CUT_OFF);
    }

    @Test
    void twoTabsOnDifferentRunsNeverConflict() {
        Visit<ClassicRun> first = open().start("a");
        Visit<ClassicRun> second = open().start("b");
        for (int round = 0; round < 5; round++) {
            for (Visit<ClassicRun> tab : List.of(first, second)) {
                assertThat(tab.session.isBehind()).isFalse();
                assertThat(tab.play(1).session.hasParted()).isFalse();
                assertThat(open().state()).isEqualTo(tab.state());
            }
        }

        second.finish();
        first.finish().enter("Ada");
        assertThat(second.session.isBehind()).isFalse();
        assertThat(second.enter("Bo").leaderNames()).containsExactlyInAnyOrder("Ada", "Bo");
        assertThat(open().seeds()).containsExactlyInAnyOrder("a", "b");
    }

    @Test
    void aTabThatRepeatsAnothersMovesRollsNothingBackAndCanCatchUp() {
        Visit<ClassicRun> first = open().start("a").play(1);
        Visit<ClassicRun> second = open().play(4);

        assertThat(first.play(2).session.isBehind()).isTrue();
        assertThat(first.runs()).extracting(SavedRun::moves).containsExactly(5);
        assertThat(first.session.catchUp()).isTrue();
        assertThat(first.state()).isEqualTo(second.state());
        assertThat(first.session.isBehind()).isFalse();
    }

    @Test
    void tabsThatPlayOneRunDifferentlyBothKeepTheirs() {
        Visit<ClassicRun> first = open().start("a");
        Visit<ClassicRun> second = open();
        first.session.act(ClassicRun.END_TURN, Events.NONE);
        second.session.act(ClassicRun.play(0), Events.NONE);

        assertThat(second.session.hasParted()).isTrue();
        assertThat(first.play(1).session.isBehind()).isFalse();
        assertThat(open().runs())
                .extracting(run -> run.state().toString())
                .containsExactly(first.state(), second.state());
    }

    @Test
    void writesHeldUpByFullStorageNeverLandOnAnotherTabsWork() {
        store.leaveRoom(0);
        Visit<ClassicRun> first =
                open().start("a").finish().enter("Ada").start("c").finish();
        store.makeRoom();
        Visit<ClassicRun> second = open().start("b").finish().enter("Bo");
        first.enter("Cy");
        assertThat(open().seeds()).containsExactlyInAnyOrder("a", "b", "c");
        assertThat(second.leaderNames()).containsExactlyInAnyOrder("Ada", "Bo", "Cy");
    }
}
