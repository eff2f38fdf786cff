package cardclash.store;

import cardclash.core.data.Dates;
import cardclash.core.game.Ladder;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** The daily run: a seed made from the player's own date, and the streaks that a mode's {@link Totals} hold. */
public final class Daily {
    private static final String PREFIX = Ladder.DAILY;

    private Daily() {}

    public static String seed(String date) {
        return PREFIX + date;
    }

    /** The date that a daily seed names, or the empty string. */
    public static String dateIn(String seed) {
        boolean daily = seed.toLowerCase(Locale.ROOT).startsWith(PREFIX);
        return daily && Dates.number(seed.substring(PREFIX.length())) >= 0 ? seed.substring(PREFIX.length()) : "";
    }

    /** Whether a run started on its date still counts for it. A day's grace lets it cross midnight or time zones. */
    public static boolean stillCounts(String date, String today) {
        return !date.isEmpty() && Math.abs(Dates.number(today) - Dates.number(date)) <= 1;
    }

    /** The mode's unfinished daily runs that still count: the last played of each date. */
    public static List<History.Entry> underWay(History history, ModeName mode, String today) {
        Map<String, History.Entry> byDate = new LinkedHashMap<>();
        for (History.Entry entry : history.all()) {
            Standing run = entry.run().standing();
            if (entry.run().isTouched() && !run.finished() && run.mode().is(mode) && stillCounts(run.daily(), today)) {
                byDate.putIfAbsent(run.daily(), entry);
            }
        }
        return new ArrayList<>(byDate.values());
    }

    /** Days in a row up to today, or up to yesterday while today's run is still to be played. */
    public static int streak(Totals totals, String today) {
        Set<Integer> days = days(totals);
        int day = Dates.number(today);
        return endingOn(days.contains(day) ? day : day - 1, days);
    }

    public static int longestStreak(Totals totals) {
        Set<Integer> days = days(totals);
        int longest = 0;
        for (int day : days) {
            if (!days.contains(day + 1)) {
                longest = Math.max(longest, endingOn(day, days));
            }
        }
        return longest;
    }

    private static int endingOn(int day, Set<Integer> days) {
        int length = 0;
        while (days.contains(day - length)) {
            length++;
        }
        return length;
    }

    private static Set<Integer> days(Totals totals) {
        Set<Integer> days = new LinkedHashSet<>();
        for (String date : totals.dailyBests().keySet()) {
            days.add(Dates.number(date));
        }
        return days;
    }
}
