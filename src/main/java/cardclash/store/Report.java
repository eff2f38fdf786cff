package cardclash.store;

import cardclash.core.data.Text;

/** A result in words, for the history and for sharing. */
public final class Report {
    private Report() {}

    /** "Won · 3728 points · Battle 5". */
    public static String outcome(Standing result) {
        return word(result) + " · " + progress(result);
    }

    /** "3728 points · Battle 5". */
    public static String progress(Standing result) {
        return Text.count(result.score(), "point") + " · " + result.mode().stage() + " " + result.stage()
                + tier(result.challenge().tier());
    }

    /** " · Tier 3", or nothing for the base game. */
    public static String tier(int tier) {
        return tier == 0 ? "" : " · Tier " + tier;
    }

    private static String word(Standing result) {
        if (result.finished()) {
            return result.won() ? "Won" : "Lost";
        }
        return result.won() ? "Won, climbing on" : "Unfinished";
    }

    /** The seed or the daily run's date, and any help that the run had. */
    public static String terms(Standing result) {
        String daily = result.daily();
        return (daily.isEmpty() ? "Seed " + result.seed() : "Daily run " + daily)
                + (result.hinted() ? " · with hints" : "")
                + (result.ranked()
                        ? ""
                        : result.packNames().isEmpty()
                                ? " · played on from a replay"
                                : " · with " + result.packNames());
    }

    /** The lines that go before the link. */
    public static String shared(Standing result, Totals totals) {
        String daily = result.daily();
        int streak = totals.dailyBests().containsKey(daily) ? Daily.streak(totals, daily) : 0;
        return "Card Clash: " + result.mode().name() + "\n" + outcome(result) + "\n" + terms(result)
                + (streak > 1 ? "\nStreak: " + streak + " days" : "");
    }

    /** To the nearest percent, but 0% and 100% only when they are exact. */
    public static String winRate(int wins, int runs) {
        if (runs == 0) {
            return "–";
        }
        int percent = (int) Math.round(100.0 * wins / runs);
        return Math.max(wins > 0 ? 1 : 0, Math.min(wins < runs ? 99 : 100, percent)) + "%";
    }
}
