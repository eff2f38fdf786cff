package cardclash.store;

import static org.assertj.core.api.Assertions.assertThat;

import cardclash.classic.Classic;
import cardclash.classic.ClassicRun;
import cardclash.core.Events;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SessionTest {
    private static final String RUN = "card-clash:classic:run";
    private static final String LEADERS = "card-clash:classic:leaders";
    private static final String CUT_OFF = "{\"format\":1,\"id\":\"a";

    private final FakeStore store = new FakeStore();

    private Visit<ClassicRun> open() {
        return new Visit<>(Classic.MODE, store);
    }

    @Test
    void aScoreIsEnteredOnceHoweverOftenThePageReloads() {
        open().start("a").finish();
        open().enter("Ada");
        assertThat(open().session.run().entered()).isTrue();
        assertThat(open().enter("Again").leaderNames()).containsExactly("Ada");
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

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void playingAgainAfterAFinishedRunWasBroughtInKeepsTheRunThatMadeWay(boolean entered) {
        Visit<ClassicRun> elsewhere =
                new Visit<>(Classic.MODE, new FakeStore()).start("done").finish();
        if (entered) {
            elsewhere.enter("Ada");
        }
        String mine = open().start("a").play(3).state();
        Backup.read(Backup.export(elsewhere.vault)).restore(open().vault);
        assertThat(open().start("b").session.undoRestart()).isTrue();
        assertThat(open().state()).isEqualTo(mine);
    }

    @Test
    void aRunWithNoRoomToBePutAwayStaysSavedUntilTheNewOneIsPlayed() {
        String before = open().start("a").play(3).state();
        store.leaveRoom(200);
        Visit<ClassicRun> visit = open().start("b");
        assertThat(visit.warned).isTrue();
        assertThat(open().state()).isEqualTo(before);

        visit.play(1);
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
        assertThat(visit.session.isStale()).isFalse();
        assertThat(open().session.run().entered()).isTrue();
    }

    @Test
    void unreadableTextsAreSetAsideSideBySideAndTheRestIsKept() {
        open().start("a").finish().enter("Ada");
        store.put("other-project", "theirs");
        store.put(RUN, CUT_OFF);
        assertThat(open().told).singleElement().asString().contains("the saved Classic run", "cut off");
        store.put(RUN, "{\"format\":2}");
        assertThat(open().told).singleElement().asString().contains("newer version");

        Visit<ClassicRun> later = open();
        assertThat(later.told).isEmpty();
        assertThat(later.leaderNames()).containsExactly("Ada");
        assertThat(later.vault.setAside().values()).containsExactly(CUT_OFF, "{\"format\":2}");
        later.vault.discardSetAside();
        assertThat(store.texts).containsOnlyKeys(LEADERS, "other-project");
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
        store.put(RUN, CUT_OFF);
        store.leaveRoom(0);
        Visit<ClassicRun> visit = open().start("a").play(2);
        assertThat(visit.warned).isTrue();
        assertThat(store.texts).containsOnlyKeys(RUN).containsValue(CUT_OFF);

        store.makeRoom();
        visit.play(1);
        assertThat(visit.warned).isFalse();
        assertThat(open().state()).isEqualTo(visit.state());
        assertThat(open().vault.setAside().values()).containsExactly(CUT_OFF);
    }

    @Test
    void aStaleTabWritesNoRunYetBothScoresCount() {
        Visit<ClassicRun> first = open().start("a").play(1);
        Visit<ClassicRun> second = open().start("b").finish().enter("Bo");
        assertThat(first.session.isStale()).isTrue();
        first.finish().enter("Ada");
        assertThat(open().state()).isEqualTo(second.state());
        assertThat(open().leaderNames()).containsExactlyInAnyOrder("Ada", "Bo");
    }

    @Test
    void takingOverPutsTheOtherRunAway() {
        Visit<ClassicRun> first = open().start("a").play(1);
        Visit<ClassicRun> second = open().play(4);
        first.session.takeOver();
        assertThat(second.session.isStale()).isTrue();
        assertThat(open().state()).isEqualTo(first.state());
        assertThat(open().session.undoRestart()).isTrue();
        assertThat(open().state()).isEqualTo(second.state());
    }

    @Test
    void writesHeldUpByFullStorageNeverLandOnAnotherTabsWork() {
        store.leaveRoom(0);
        Visit<ClassicRun> first =
                open().start("a").finish().enter("Ada").start("c").finish();
        store.makeRoom();
        Visit<ClassicRun> second = open().start("b").finish().enter("Bo");
        first.enter("Cy");
        assertThat(open().state()).isEqualTo(second.state());
        assertThat(open().leaderNames()).containsExactlyInAnyOrder("Ada", "Bo", "Cy");
    }
}
