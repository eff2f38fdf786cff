package cardclash.store;

import static org.assertj.core.api.Assertions.assertThat;

import cardclash.Books;
import cardclash.Modes;
import cardclash.classic.run.ClassicRun;
import cardclash.core.data.IntList;
import cardclash.core.game.Events;
import cardclash.core.game.Replay;
import cardclash.forge.run.ForgeRun;
import java.util.List;
import org.junit.jupiter.api.Test;

class MoveLogTest {
    private final FakeStore store = new FakeStore();

    private Visit<ClassicRun> open() {
        return new Visit<>(Modes.CLASSIC, store);
    }

    private Visit<ForgeRun> openForge() {
        return new Visit<>(Modes.FORGE, store);
    }

    private static Visit<ForgeRun> runOn(Visit<ForgeRun> visit, int moves) {
        for (int i = 0; i < moves; i++) {
            visit.session.act(Marathon.next(visit.game()), Events.NONE);
        }
        return visit;
    }

    private long trafficOfAPage(Visit<ForgeRun> visit) {
        long before = store.traffic;
        runOn(visit, MoveLog.PAGE);
        return store.traffic - before;
    }

    @Test
    void theLogAndTheHintMarkOutliveReloads() {
        open().start("a").play(3).session.markHinted();
        String ending = open().finish().state();

        Run<ClassicRun> run = open().session.run();
        assertThat(run.hinted()).isTrue();
        assertThat(run.replay().play(Modes.CLASSIC, run.moves()).save()).hasToString(ending);
    }

    @Test
    void aMoveReadsAndWritesNoMoreInALongRunBesideALongHistory() {
        Visit<ForgeRun> visit = runOn(openForge().start(Marathon.SEED), MoveLog.PAGE);
        long early = trafficOfAPage(visit);

        runOn(visit, 17_000);
        visit.history.add(HistoryTest.finishedRuns(History.SIZE));

        assertThat(trafficOfAPage(visit)).isBetween(early * 98 / 100, early * 102 / 100);
        assertThat(openForge().session.run().replay().encode())
                .isEqualTo(Marathon.of(18_500).encode());
    }

    @Test
    void aLongRunTravelsWholeAndLeavesNoPageBehind() {
        Visit<ForgeRun> visit = runOn(openForge().start(Marathon.SEED), 1200);
        Visit<ForgeRun> phone = new Visit<>(Modes.FORGE, new FakeStore());
        phone.restore(visit.export());
        runOn(phone, 400);
        visit.restore(phone.export());

        assertThat(visit.runs())
                .extracting(SavedRun::replay)
                .containsExactly(Marathon.of(1600).encode());
        runOn(visit, 1).history.delete("run:" + Marathon.SEED);
        assertThat(store.texts.keySet()).noneMatch(key -> key.contains(Marathon.SEED));
    }

    @Test
    void aLostPageCostsTheRunOnlyItsReplay() {
        String state = runOn(openForge().start(Marathon.SEED), 1100).state();
        assertThat(store.texts.remove("card-clash:moves:1:" + Marathon.SEED)).isNotNull();

        assertThat(openForge().state()).isEqualTo(state);
        assertThat(openForge().session.run().replay()).isNull();
    }

    @Test
    void aLogThatCannotBeTrustedCostsTheRunOnlyItsReplay() {
        Run<ClassicRun> run = open().start("a").play(3).session.run();
        Replay log = run.replay();
        RunFormat<ClassicRun> format = Books.format(Modes.CLASSIC);
        for (String code : List.of(
                "damaged",
                new Replay("classic", log.rules() + 1, "a", log.moves()).encode(),
                new Replay("classic", log.rules(), "b", log.moves()).encode(),
                new Replay("classic", log.rules(), "a", new IntList()).encode())) {
            Run<ClassicRun> read = format.open(format.save(run).withLog(List.of(code)));
            assertThat(read.replay()).isNull();
            assertThat(read.game().save()).hasToString(run.game().save().toString());
        }
    }

    @Test
    void aRunTakenUpFromAReplayEarnsNothingAndCanBeUndone() {
        Replay theirs = new Visit<>(Modes.CLASSIC, new FakeStore())
                .start("daily-2026-03-01")
                .finish()
                .session
                .run()
                .replay();
        String mine = open().start("mine").play(3).state();

        open().session.start(Books.format(Modes.CLASSIC).follow("taken", theirs, 2), "");
        assertThat(open().session.undoRestart()).isTrue();
        assertThat(open().state()).isEqualTo(mine);

        open().session.start(Books.format(Modes.CLASSIC).follow("taken-again", theirs, 2), "");
        Visit<ClassicRun> visit = open().finish().enter("Ada");
        Run<ClassicRun> run = open().session.run();
        assertThat(run.replay().play(Modes.CLASSIC, run.moves()).save()).hasToString(open().state());
        assertThat(Report.terms(visit.session.standing())).isEqualTo("Seed daily-2026-03-01 · played on from a replay");

        assertThat(visit.start("next").leaders()).isEmpty();
        assertThat(Totals.of(ModeName.CLASSIC, visit.vault).runs()).isZero();
    }
}
