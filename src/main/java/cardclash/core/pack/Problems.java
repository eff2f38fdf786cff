package cardclash.core.pack;

import java.util.ArrayList;
import java.util.List;

/** Gathers what is wrong with a stack of packs. */
final class Problems {
    /** More would help no author, and finding spellings for them takes time. */
    static final int MOST = 200;

    private final List<Problem> all = new ArrayList<>();

    void add(Pack pack, int line, String message) {
        add(new Problem(pack.label(), line, message));
    }

    void add(Problem problem) {
        if (all.size() == MOST) {
            all.add(new Problem(problem.pack(), problem.line(), "There are more problems than these " + MOST + "."));
            stopIfAny();
        }
        if (!all.contains(problem)) {
            all.add(problem);
        }
    }

    void stopIfAny() {
        if (!all.isEmpty()) {
            throw new PackException(ordered(all));
        }
    }

    /** By line, each pack's together. An insertion sort, as the library's costs download size. */
    static List<Problem> ordered(List<Problem> problems) {
        List<Problem> ordered = new ArrayList<>();
        for (Problem problem : problems) {
            int place = ordered.size();
            for (int i = ordered.size() - 1; i >= 0; i--) {
                if (ordered.get(i).pack().equals(problem.pack())) {
                    boolean later = ordered.get(i).line() > problem.line();
                    place = later ? i : i + 1;
                    if (!later) {
                        break;
                    }
                }
            }
            ordered.add(place, problem);
        }
        return ordered;
    }
}
