package cardclash.store;

import static org.assertj.core.api.Assertions.assertThat;

import cardclash.Modes;
import cardclash.classic.run.ClassicRun;
import cardclash.core.data.Dates;
import java.time.LocalDate;
import java.util.List;
import org.junit.jupiter.api.Test;

class DailyTest {
    private static final String LOS_ANGELES = "America/Los_Angeles";

    private final FakeStore store = new FakeStore();
    private final Visit<ClassicRun> visit = new Visit<>(Modes.CLASSIC, store);

    private Visit<ClassicRun> at(String localTime) {
        store.calendar.set(localTime, LOS_ANGELES);
        return visit;
    }

    private void playDaily(String localTime) {
        at(localTime).start(Daily.seed(store.calendar.today())).finish();
    }

    private Totals totals() {
        return Totals.of(ModeName.CLASSIC, visit.vault);
    }

    @Test
    void aStreakFollowsThePlayersOwnDays() {
        playDaily("2026-12-21T09:00");
        playDaily("2026-12-22T17:00");

        assertThat(Daily.streak(totals(), "2026-12-22")).isEqualTo(2);
    }

    @Test
    void yesterdaysSeedStartedTodayMendsNothing() {
        playDaily("2026-12-20T09:00");
        at("2026-12-22T00:05").start("daily-2026-12-21").finish();
        assertThat(Report.terms(visit.session.standing())).isEqualTo("Seed daily-2026-12-21");
        playDaily("2026-12-22T09:00");

        assertThat(totals().dailyBests()).containsOnlyKeys("2026-12-20", "2026-12-22");
    }

    @Test
    void aRunMayCrossMidnightButNotLieForDays() {
        at("2026-12-20T23:58").start("DAILY-2026-12-20").play(2);
        at("2026-12-21T08:00").finish();
        at("2026-12-21T09:00").start("daily-2026-12-21").play(2);
        at("2026-12-23T09:00").finish();

        assertThat(totals().dailyBests()).containsOnlyKeys("2026-12-20");
        assertThat(Report.shared(visit.session.standing(), totals())).doesNotContain("Streak");
    }

    @Test
    void aStreakCrossesTheYearWaitsForTodayAndBreaksOnAMissedDay() {
        for (String date : List.of("2026-12-28", "2026-12-30", "2026-12-31", "2027-01-01")) {
            playDaily(date + "T12:00");
        }

        assertThat(List.of("2027-01-01", "2027-01-02", "2027-01-03"))
                .map(day -> Daily.streak(totals(), day))
                .containsExactly(3, 3, 0);
        assertThat(Daily.longestStreak(totals())).isEqualTo(3);
        Standing result = visit.session.standing();
        assertThat(Report.shared(result, totals()))
                .isEqualTo("Card Clash: Classic\n" + Report.outcome(result) + "\nDaily run 2027-01-01\nStreak: 3 days");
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
}
