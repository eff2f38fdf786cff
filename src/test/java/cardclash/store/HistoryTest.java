package cardclash.store;

import static org.assertj.core.api.Assertions.assertThat;

import cardclash.Modes;
import cardclash.classic.run.ClassicRun;
import cardclash.core.game.Replay;
import cardclash.core.pack.Challenge;
import java.time.Instant;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class HistoryTest {
    private final FakeStore store = new FakeStore();
    private final Visit<ClassicRun> visit = new Visit<>(Modes.CLASSIC, store);

    private static Standing result(String run, int second, boolean won, int score) {
        String time = Instant.parse("2026-02-01T00:00:00Z").plusSeconds(second).toString();
        return new Standing(
                run,
                ModeName.CLASSIC,
                run,
                time,
                "",
                true,
                won,
                score,
                3,
                false,
                true,
                "Strike ×3",
                "",
                Challenge.NONE);
    }

    /** Named old0 and so on, oldest first. */
    static List<SavedRun> finishedRuns(int count) {
        return IntStream.range(0, count)
                .mapToObj(i -> new SavedRun(
                        result("old" + i, i, false, i), 1, List.of(), false, false, true, 9, List.of(), null))
                .toList();
    }

    private static List<Integer> runsWinsBest(Totals totals) {
        return List.of(totals.runs(), totals.wins(), totals.best());
    }

    private static Totals totals(Visit<?> in) {
        return Totals.of(ModeName.CLASSIC, in.vault);
    }

    @Test
    void aFinishedRunKeepsItsDeckAndAReplayThatReachesItsScoreButNoSnapshot() {
        int score = visit.start("real").finish().game().score();
        SavedRun entry = visit.start("next").play(1).runs().get(1);

        Replay replay = Replay.decode(entry.replay());
        assertThat(replay.play(Modes.CLASSIC, replay.moves().size()).score())
                .isEqualTo(entry.standing().score())
                .isEqualTo(score);
        assertThat(entry.standing().deck())
                .isEqualTo("Strike Lv 0 ×2, Strike Lv 1, Guard Lv 0 ×2, Focus Lv 1, Firebolt Lv 0");
        assertThat(entry.standing().seed()).isEqualTo("real");
        assertThat(entry.state()).isNull();
    }

    @Test
    void aThousandAreKeptAndNeverAnUnfinishedRunOrALeaderIsDropped() {
        store.calendar.set("2026-01-01T00:00", "UTC");
        visit.start("unfinished").play(1);
        store.calendar.set("2026-03-01T00:00", "UTC");
        visit.history.add(finishedRuns(History.SIZE - 1));
        visit.vault.write(
                new Leaderboard(ModeName.CLASSIC), List.of(new Leader("old0", "Ada", 9999, 5, 0, false, false)));

        visit.start("a").finish().history.makeRoom();
        assertThat(visit.seeds()).hasSize(History.SIZE + 1);

        visit.start("b").finish().history.makeRoom();
        assertThat(visit.seeds()).hasSize(History.SIZE + 1).startsWith("b", "a").endsWith("old2", "old0", "unfinished");
    }

    @Test
    void anImportPastTheLimitIsNotSweptAway() {
        visit.history.add(finishedRuns(History.SIZE + 200));
        Visit<ClassicRun> phone = new Visit<>(Modes.CLASSIC, new FakeStore());

        assertThat(phone.restore(visit.export())).isEqualTo(History.SIZE + 200);
        phone.start("a").finish().history.makeRoom();
        assertThat(phone.runs()).hasSize(History.SIZE + 200);
    }

    @Test
    void aRunThatEndsInTwoTabsIsListedTwiceAndCountedOnce() {
        visit.start("same").play(1);
        Visit<ClassicRun> otherTab = new Visit<>(Modes.CLASSIC, store);
        int best = Math.max(
                visit.play(999, 1).game().score(), otherTab.play(999, 2).game().score());

        assertThat(visit.seeds()).containsExactly("same", "same");
        assertThat(totals(visit).runs()).isOne();
        assertThat(totals(visit).best()).isEqualTo(best);
    }

    @Test
    void devicesThatSwapBackupsAgreeAndCountNothingTwice() {
        Visit<ClassicRun> phone = new Visit<>(Modes.CLASSIC, new FakeStore(store.calendar));
        visit.start("daily-2026-03-01").finish();
        phone.restore(visit.export());
        store.calendar.set("2026-03-02T12:00", "UTC");
        phone.start("phone's", "daily-2026-03-02");
        visit.start("desk's", "daily-2026-03-02");
        int best = Math.max(
                phone.play(999, 1).game().score(), visit.play(999, 2).game().score());

        for (int round = 0; round < 2; round++) {
            visit.restore(phone.export());
            phone.restore(visit.export());
        }

        for (Visit<ClassicRun> device : List.of(visit, phone)) {
            assertThat(device.runs()).hasSize(3);
            assertThat(device.leaders()).hasSize(3);
            assertThat(totals(device).runs()).isEqualTo(3);
            assertThat(Daily.streak(totals(device), "2026-03-02")).isEqualTo(2);
            assertThat(totals(device).dailyBests()).containsEntry("2026-03-02", best);
        }
    }

    @Test
    void totalsStayBoundedAndFoldedRunsStillCountOnce() {
        Totals.Format slot = new Totals.Format(ModeName.CLASSIC);
        Totals many = new Totals();
        for (int i = 0; i < 3400; i++) {
            many.count(result("abcdefgh" + i, i, i % 4 == 0, i), store.calendar);
            if (i == 3100) {
                visit.vault.write(slot, many);
            }
        }
        many.count(result("abcdefgh0", 0, true, 0), store.calendar);

        assertThat(runsWinsBest(slot.merge(totals(visit), many))).containsExactly(3400, 850, 3399);
        assertThat(runsWinsBest(slot.merge(many, totals(visit)))).containsExactly(3400, 850, 3399);
        assertThat(slot.encode(many).toString().length()).isLessThan(130_000);
    }

    @Test
    void aWinRateIsNeverRoundedToAllOrNothing() {
        assertThat(List.of(
                        Report.winRate(0, 0),
                        Report.winRate(0, 9),
                        Report.winRate(1, 999),
                        Report.winRate(2, 3),
                        Report.winRate(998, 999),
                        Report.winRate(9, 9)))
                .containsExactly("–", "0%", "1%", "67%", "99%", "100%");
    }
}
