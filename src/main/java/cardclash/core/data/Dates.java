package cardclash.core.data;

/** Dates such as 2026-12-25, and UTC times such as 2026-12-25T18:04:59.120Z. As text, both sort by age. */
public final class Dates {
    private Dates() {}

    /** Days that follow one another get numbers that do. Anything but a date gets -1. */
    public static int number(String date) {
        if (!fits(date, "0000-00-00")) {
            return -1;
        }
        int year = Integer.parseInt(date.substring(0, 4));
        int month = Integer.parseInt(date.substring(5, 7));
        int day = Integer.parseInt(date.substring(8));
        boolean real = year > 0
                && month >= 1
                && month <= 12
                && day >= 1
                && day <= firstOf(year, month + 1) - firstOf(year, month);
        return real ? firstOf(year, month) + day : -1;
    }

    public static String dateOf(String time) {
        return time.substring(0, 10);
    }

    public static String toTheSecond(String time) {
        return time.substring(0, 19) + "Z";
    }

    public static String readDate(Json stored) {
        stored.require(number(stored.asText(10)) >= 0, "is not a date");
        return stored.asText(10);
    }

    /** The milliseconds may be missing. */
    public static String readTime(Json stored) {
        String time = stored.asText(24);
        boolean fits = fits(time, "0000-00-00T00:00:00Z") || fits(time, "0000-00-00T00:00:00.000Z");
        stored.require(fits && number(dateOf(time)) >= 0, "is not a time");
        return time;
    }

    /** Counts years from March, which puts the leap day last. */
    private static int firstOf(int year, int month) {
        int years = month < 3 ? year - 1 : year;
        int months = month < 3 ? month + 9 : month - 3;
        return 365 * years + years / 4 - years / 100 + years / 400 + (153 * months + 2) / 5;
    }

    private static boolean fits(String text, String shape) {
        boolean fits = text.length() == shape.length();
        for (int i = 0; fits && i < shape.length(); i++) {
            char c = text.charAt(i);
            fits = shape.charAt(i) == '0' ? c >= '0' && c <= '9' : c == shape.charAt(i);
        }
        return fits;
    }
}
