package cardclash.browser;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** The address of this build, and of any other that is measured beside it. */
record Builds(List<String> sites) {
    /** Each build's results. They take turns to go first, so that a machine's drift favours neither. */
    <T> List<List<T>> byTurns(int rounds, Function<String, T> measure) {
        List<List<T>> results = new ArrayList<>();
        sites.forEach(site -> results.add(new ArrayList<>()));
        for (int round = 0; round < rounds; round++) {
            for (int turn = 0; turn < sites.size(); turn++) {
                int build = (round + turn) % sites.size();
                results.get(build).add(measure.apply(sites.get(build)));
            }
        }
        return results;
    }
}
