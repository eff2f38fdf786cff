package cardclash.lab.analysis;

import cardclash.lab.report.Estimate;
import cardclash.lab.study.Stats;
import java.util.List;

/** Decides which of many differences count as found, and shows the others as unclear. */
final class Findings {
    private Findings() {}

    /** For each difference, whether it stands with false discoveries held to 5%. */
    static boolean[] among(List<Estimate> differences) {
        return Stats.discoveries(differences.stream()
                .mapToDouble(difference -> difference.clear() ? difference.pValue() : 1)
                .toArray());
    }

    static String verdict(boolean found, Estimate difference, String above, String below) {
        if (!found) {
            return "unclear";
        }
        return difference.value() > 0 ? above : below;
    }
}
