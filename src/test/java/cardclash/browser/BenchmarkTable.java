package cardclash.browser;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Prints a mode's results in Markdown as they come. Only this build is held to the targets. */
final class BenchmarkTable {
    private final boolean beside;
    private final List<String> notes = new ArrayList<>();
    private boolean missed;

    BenchmarkTable(String title, boolean beside) {
        this.beside = beside;
        System.out.printf("%n%s%n%n", title);
        print("Measure", "Result", "Target", "Met", "Beside", "Ratio");
        print("---", "---", "---", "---", "---", "---");
    }

    /** A percentile of this build's samples against its target, and against the other build's if there are any. */
    void compare(String measure, List<Samples> builds, int percent, int target, String unit) {
        Samples ours = builds.get(0);
        String result = ours.summary(percent, unit);
        boolean met = ours.percentile(percent) <= target;
        if (builds.size() == 1) {
            row(measure, result, target + " " + unit, met);
            return;
        }
        Samples theirs = builds.get(1);
        String ratio = String.format(Locale.ROOT, "%.2f", ours.percentile(percent) / theirs.percentile(percent));
        print(measure, result, target + " " + unit, judge(met), theirs.summary(percent, unit), ratio);
    }

    void row(String measure, String result, String target, boolean met) {
        print(measure, result, target, judge(met), "", "");
    }

    void note(String text) {
        notes.add(text);
    }

    /** Prints the notes, and returns whether every target was met. */
    boolean finish() {
        notes.forEach(note -> System.out.printf("%n%s%n", note));
        return !missed;
    }

    private String judge(boolean met) {
        missed |= !met;
        return met ? "yes" : "NO";
    }

    private void print(String... cells) {
        System.out.println("| " + String.join(" | ", List.of(cells).subList(0, cells.length - (beside ? 0 : 2)))
                + " |");
    }
}
