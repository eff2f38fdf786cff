package cardclash.store;

import static org.assertj.core.api.Assertions.assertThat;

import cardclash.classic.Classic;
import cardclash.classic.ClassicRun;
import cardclash.core.Replay;
import java.io.IOException;
import java.nio.file.Files;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;

class HistoryTest {
    private final FakeStore store = new FakeStore();
    private final Visit<ClassicRun> visit = new Visit<>(Classic.MODE, store);
    private final Vault vault = visit.vault;

    private static Result result(String run, String seed, String ended, boolean won, int score, String replay) {
        return new Result(run, ModeName.CLASSIC, seed, ended, won, score, 3, false, true, "Strike ×3", replay);
    }

    private static Result result(String run, int second, boolean won, int score) {
        return result(run, "any", time(second), won, score, "");
    }

    private static String time(int second) {
        return Instant.parse("2026-03-01T00:00:00Z").plusSeconds(second).toString();
    }

    private void playDaily(Vault on, String date, String endedOn, int score) {
        History.record(on, result(date + score, "DAILY-" + date, endedOn + "T00:10:00Z", false, score, ""));
    }

    private static Vault anotherDevice() {
        return new Visit<>(Classic.MODE, new FakeStore()).vault;
    }

    private static void carry(Vault from, Vault to) {
        Backup.read(Backup.export(from)).restore(to);
    }

    private static List<Result> listed(Vault in) {
        return in.read(History.SLOT, List.of());
    }

    private static Totals totals(Vault in) {
        return Totals.of(ModeName.CLASSIC, in);
    }

    private static List<Integer> runsWinsBest(Totals totals) {
        return List.of(totals.runs(), totals.wins(), totals.best());
    }

    private static String fixture(String name) throws IOException {
        return Files.readString(SaveContract.FIXTURES.resolve("format-1/" + name + ".json"));
    }

    @Test
    void anEntryHoldsTheDeckAndAReplayThatReachesItsScore() {
        visit.start("real").finish();
        History.record(
                vault,
                Result.of(ModeName.CLASSIC, visit.session.run(), List.of("Strike", "Guard+", "Strike"), time(0)));
        Result entry = listed(vault).get(0);
        Replay replay = Replay.decode(entry.replay());
        assertThat(replay.play(Classic.MODE, replay.moves().size()).score())
                .isEqualTo(entry.score())
                .isEqualTo(visit.game().score());
        assertThat(entry.deck()).isEqualTo("Strike ×2, Guard+");
        assertThat(entry.seed()).isEqualTo("real");
    }

    @Test
    void theListKeepsAHundredAndTheTotalsCountThemAll() {
        for (int i = 0; i < 120; i++) {
            History.record(vault, result("run" + i, i / 2, i < 30, 1000 - i));
        }
        assertThat(listed(vault))
                .hasSize(100)
                .extracting(Result::run)
                .startsWith("run119", "run118")
                .endsWith("run20");
        assertThat(runsWinsBest(totals(vault))).containsExactly(120, 30, 1000);
    }

    @Test
    void aRunThatClimbsOnOrEndsInTwoTabsCountsOnceAtItsBest() {
        Vault otherTab = new Visit<>(Classic.MODE, store).vault;
        History.record(otherTab, result("same", 0, false, 900));
        History.record(vault, result("same", 1, true, 3000));
        History.record(otherTab, result("other", 2, false, 10));
        History.record(vault, result("same", 3, true, 4000));
        History.record(otherTab, result("same", 4, false, 950));
        assertThat(listed(vault)).extracting(Result::score).containsExactly(4000, 10);
        assertThat(runsWinsBest(totals(vault))).containsExactly(2, 1, 4000);
    }

    @Test
    void aRunPlayedOnFromAReplayIsListedButNotCounted() {
        History.record(
                vault,
                new Result("r", ModeName.CLASSIC, "daily-2026-03-01", time(0), true, 5000, 5, false, false, "", ""));
        assertThat(Report.terms(listed(vault).get(0))).isEqualTo("Seed daily-2026-03-01 · played on from a replay");
        assertThat(runsWinsBest(totals(vault))).containsExactly(0, 0, 0);
    }

    @Test
    void devicesThatSwapBackupsAgreeAndCountNothingTwice() {
        Vault phone = anotherDevice();
        playDaily(vault, "2026-03-01", "2026-03-01", 100);
        carry(vault, phone);
        playDaily(phone, "2026-03-02", "2026-03-02", 200);
        playDaily(phone, "2026-03-03", "2026-03-03", 50);
        playDaily(vault, "2026-03-03", "2026-03-04", 300);
        for (int round = 0; round < 2; round++) {
            carry(phone, vault);
            carry(vault, phone);
        }
        for (Vault device : List.of(vault, phone)) {
            assertThat(listed(device)).extracting(Result::score).containsExactly(300, 50, 200, 100);
            assertThat(runsWinsBest(totals(device))).containsExactly(4, 0, 300);
            assertThat(Daily.streak(totals(device), "2026-03-03")).isEqualTo(3);
            assertThat(totals(device).dailyBests()).containsEntry("2026-03-03", 300);
        }
    }

    @Test
    void aStreakCrossesTheYearWaitsForTodayAndBreaksOnAMissedDay() {
        for (String date : List.of("2026-12-28", "2026-12-30", "2026-12-31", "2027-01-01")) {
            playDaily(vault, date, date, 0);
        }
        playDaily(vault, "2026-12-29", "2026-12-31", 1);
        playDaily(vault, "2027-01-02", "2027-01-01", 1);
        assertThat(List.of("2027-01-01", "2027-01-02", "2027-01-03"))
                .map(day -> Daily.streak(totals(vault), day))
                .containsExactly(3, 3, 0);
        assertThat(Daily.longestStreak(totals(vault))).isEqualTo(3);
        assertThat(Report.shared(result("r", "daily-2027-01-01", "2027-01-01T10:00:00Z", true, 7, ""), totals(vault)))
                .isEqualTo("Card Clash: Classic\nWon · 7 points · Battle 3\nDaily run 2027-01-01\nStreak: 3 days");
    }

    @Test
    void datesAreNumberedAsTheCalendarDoes() {
        LocalDate first = LocalDate.of(1999, 1, 1);
        for (int day = 0; day < 40_000; day++) {
            assertThat(Dates.number(first.plusDays(day).toString())).isEqualTo(Dates.number("1999-01-01") + day);
        }
        assertThat(List.of("2026-02-29", "2100-02-29", "2026-13-01", "2026-01-00", "2026-1-1", ""))
                .map(Dates::number)
                .containsOnly(-1);
    }

    @Test
    void storageStaysBoundedAndFoldedRunsStillCountOnce() {
        Totals.Format slot = new Totals.Format(ModeName.CLASSIC);
        Totals many = new Totals();
        for (int i = 0; i < 3400; i++) {
            many.count(result("abcdefgh" + i, i, i % 4 == 0, i));
            if (i == 3100) {
                vault.write(slot, many);
            }
        }
        assertThat(runsWinsBest(slot.merge(totals(vault), many))).containsExactly(3400, 850, 3399);
        assertThat(runsWinsBest(slot.merge(many, totals(vault)))).containsExactly(3400, 850, 3399);
        assertThat(slot.encode(many).toString().length()).isLessThan(130_000);

        List<Result> marathons = new ArrayList<>();
        for (int i = 0; i < 100; i++) {
            marathons.add(result("run" + i, "any", time(i), true, i, "c".repeat(Replay.MAX_LENGTH)));
        }
        List<Result> kept = History.SLOT.merge(List.of(), marathons);
        assertThat(kept).hasSize(100);
        assertThat(kept.get(0).replay()).isNotEmpty();
        assertThat(History.SLOT.encode(kept).toString().length()).isLessThan(430_000);
    }

    @Test
    void theFixturesOpenWholeEvenWithAReplayThatCannotBePlayed() throws IOException {
        store.put("card-clash:history", fixture("history"));
        store.put("card-clash:classic:totals", fixture("totals"));
        assertThat(listed(vault)).extracting(Result::replay).containsExactly("cFromOtherRules", "");
        assertThat(runsWinsBest(totals(vault))).containsExactly(12, 4, 4100);
        assertThat(Daily.streak(totals(vault), "2026-03-02")).isEqualTo(2);
        assertThat(visit.told).isEmpty();
    }

    @Test
    void aDamagedEntryCostsOnlyItself() throws IOException {
        store.put("card-clash:history", fixture("history").replace("2026-03-02T18", "2026-02-30T18"));
        assertThat(listed(vault)).extracting(Result::seed).containsExactly("Zoë 🐝");
        assertThat(visit.told).singleElement().asString().contains("part of the history", "is not a time");
    }

    @Test
    void damageNeverStopsARecordOrAnExportAndIsSetAside() throws IOException {
        SaveFuzzer fuzzer = new SaveFuzzer(7);
        Map<String, String> documents =
                new TreeMap<>(Map.of("history", fixture("history"), "classic:totals", fixture("totals")));
        for (int round = 0; round < 40; round++) {
            for (SaveFuzzer.Damage kind : SaveFuzzer.Damage.values()) {
                documents.forEach((name, whole) -> {
                    String text = fuzzer.damage(whole, kind);
                    store.texts.clear();
                    visit.told.clear();
                    store.put(Vault.PREFIX + name, text);
                    History.record(vault, result("new", 0, true, 1));
                    Vault phone = anotherDevice();
                    carry(vault, phone);
                    assertThat(listed(phone)).extracting(Result::run).contains("new");
                    assertThat(totals(phone).wins()).isBetween(1, totals(phone).runs());
                    assertThat(phone.setAside().containsValue(text)).isEqualTo(!visit.told.isEmpty());
                });
            }
        }
    }

    @Test
    void allOfALongSeedCounts() {
        String text = "🐝".repeat(150);
        assertThat(SeedText.fit(" " + text + "a"))
                .isEqualTo(SeedText.fit(text + "A "))
                .isNotEqualTo(SeedText.fit(text + "b"))
                .matches("long-\\d+");
        assertThat(SeedText.fit(" " + "🐝".repeat(100))).isEqualTo("🐝".repeat(100));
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
