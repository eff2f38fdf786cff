package cardclash.lab.study;

import java.util.Comparator;

/** A game that threw or never ended. */
public record Defect(String stream, int index, String seed, String hero, String problem) {
    static final Comparator<Defect> ORDER =
            Comparator.comparing(Defect::stream).thenComparingInt(Defect::index).thenComparing(Defect::problem);
}
