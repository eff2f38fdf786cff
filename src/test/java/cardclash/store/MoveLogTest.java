package cardclash.store;

import static org.assertj.core.api.Assertions.assertThat;

import cardclash.classic.Classic;
import cardclash.classic.ClassicRun;
import cardclash.core.IntList;
import cardclash.core.Json;
import cardclash.core.Replay;
import java.util.List;
import org.junit.jupiter.api.Test;

class MoveLogTest {
    private static final RunSlot<ClassicRun> SLOT = RunSlot.current(ModeName.CLASSIC, Classic.MODE);
    private final FakeStore store = new FakeStore();

    private Visit<ClassicRun> open() {
        return new Visit<>(Classic.MODE, store);
    }

    @Test
    void theLogAndTheHintMarkOutliveReloads() {
        open().start("a").play(3).session.markHinted();
        String ending = open().finish().state();
        Run<ClassicRun> run = open().session.run();
        assertThat(run.hinted()).isTrue();
        assertThat(run.replay().play(Classic.MODE, run.moves()).save()).hasToString(ending);
    }

    @Test
    void aLogThatCannotBeTrustedCostsTheRunOnlyItsReplay() {
        Run<ClassicRun> run = open().start("a").play(3).session.run();
        Replay log = run.replay();
        for (String code : List.of(
                "damaged",
                new Replay("classic", log.rules() + 1, "a", log.moves()).encode(),
                new Replay("classic", log.rules(), "b", log.moves()).encode(),
                new Replay("classic", log.rules(), "a", new IntList()).encode())) {
            String text = SLOT.encode(run).toString().replace(log.encode(), code);
            Run<ClassicRun> read = SLOT.decode(Json.parse(text), new Salvage());
            assertThat(read.replay()).isNull();
            assertThat(read.game().save()).hasToString(run.game().save().toString());
        }
    }

    @Test
    void aRunTakenUpFromAReplayEarnsNoPlaceAndCanBeUndone() {
        Replay theirs = open().start("theirs").finish().session.run().replay();
        String mine = open().start("mine").play(3).state();
        open().session.start(Run.from("taken", theirs, 2, Classic.MODE));
        assertThat(open().session.undoRestart()).isTrue();
        assertThat(open().state()).isEqualTo(mine);

        open().session.start(Run.from("taken", theirs, 2, Classic.MODE));
        assertThat(open().finish().enter("Ada").leaderNames()).isEmpty();
        Run<ClassicRun> run = open().session.run();
        assertThat(run.replay().play(Classic.MODE, run.moves()).save()).hasToString(open().state());
    }
}
