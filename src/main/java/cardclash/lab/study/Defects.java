package cardclash.lab.study;

import java.util.List;
import java.util.TreeSet;

/** Counts defects and keeps the first few by game number, whichever thread meets them first. */
public final class Defects {
    private static final int KEPT = 20;

    private final TreeSet<Defect> first = new TreeSet<>(Defect.ORDER);
    private long count;

    synchronized void add(Defect defect) {
        count++;
        first.add(defect);
        if (first.size() > KEPT) {
            first.pollLast();
        }
    }

    synchronized long count() {
        return count;
    }

    synchronized List<Defect> first() {
        return List.copyOf(first);
    }
}
