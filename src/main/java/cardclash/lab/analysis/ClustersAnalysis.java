package cardclash.lab.analysis;

import cardclash.core.game.Game;
import cardclash.core.playbook.StudyBook;
import cardclash.lab.report.Estimate;
import cardclash.lab.report.Report;
import cardclash.lab.study.Study;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Which archetypes exist, whatever the tags say? */
public final class ClustersAnalysis implements Analysis {
    private static final int MERGE_HUNDREDTHS = 10;
    private static final int COPIES = 2;

    /** Cards that work together. {@code gain} is over the filler deck at all stages, on held-out seeds. */
    public record Cluster(List<Integer> members, Estimate early, Estimate late, Estimate gain, String closestTag) {}

    /** The viable clusters, strongest first. */
    public static <G extends Game<G>> List<Cluster> fit(Study<G> study) {
        List<List<Integer>> groups = merge(
                DeckResults.cards(study.book()),
                PairsAnalysis.fit(study),
                study.option("merge", MERGE_HUNDREDTHS) / 100.0);
        DeckResults filler = DeckResults.joined(test(study, List.of()).stream());
        List<Cluster> clusters = study.map("clusters", groups.size(), (i, seed) -> {
            List<DeckResults> stages = test(study, groups.get(i));
            return new Cluster(
                    groups.get(i),
                    stages.get(0).winRate(),
                    stages.get(stages.size() - 1).winRate(),
                    DeckResults.joined(stages.stream()).gainOver(filler),
                    closestTag(study.book(), groups.get(i)));
        });
        boolean[] found = Findings.among(clusters.stream().map(Cluster::gain).toList());
        return IntStream.range(0, found.length)
                .filter(i -> found[i])
                .mapToObj(clusters::get)
                .filter(cluster -> cluster.gain().value() > 0)
                .sorted(Comparator.comparingDouble(cluster -> -cluster.gain().value()))
                .toList();
    }

    /** Average-linkage clustering; cards that stay alone are dropped. */
    private static List<List<Integer>> merge(int[] cards, PairsAnalysis.Fit<?> pairs, double threshold) {
        List<List<Integer>> groups = new ArrayList<>(
                Arrays.stream(cards).mapToObj(card -> List.of(card)).toList());
        ToDoubleFunction<CardPair> linkage = places -> groups.get(places.first()).stream()
                .flatMapToDouble(a -> groups.get(places.second()).stream().mapToDouble(b -> pairs.synergy(a, b)))
                .average()
                .orElse(0);
        while (groups.size() > 1) {
            CardPair closest = Collections.max(
                    CardPair.among(IntStream.range(0, groups.size()).toArray()), Comparator.comparingDouble(linkage));
            if (linkage.applyAsDouble(closest) <= threshold) {
                break;
            }
            List<Integer> absorbed = groups.remove(closest.second());
            groups.set(
                    closest.first(),
                    Stream.concat(groups.get(closest.first()).stream(), absorbed.stream())
                            .sorted()
                            .toList());
        }
        return groups.stream().filter(group -> group.size() > 1).toList();
    }

    private static List<DeckResults> test(Study<?> study, List<Integer> group) {
        int[] members = group.stream().mapToInt(card -> card).toArray();
        int copies = Math.min(study.deckSize(), study.option("copies", COPIES) * members.length);
        return Arrays.stream(Stage.values())
                .map(stage -> ShareCurve.test(study, "clusters", stage, members, copies, study.cells()))
                .toList();
    }

    /** The tag whose cards overlap the group most, as a share of their union. */
    private static String closestTag(StudyBook<?> book, List<Integer> group) {
        String closest = "none";
        double most = 0;
        for (var tag : ShareAnalysis.tags(book).entrySet()) {
            double shared =
                    (double) group.stream().filter(tag.getValue()::contains).count();
            double overlap = shared / (group.size() + tag.getValue().size() - shared);
            if (overlap > most) {
                most = overlap;
                closest = tag.getKey();
            }
        }
        return closest;
    }

    @Override
    public <G extends Game<G>> Report run(Study<G> study) {
        List<Cluster> clusters = fit(study);
        Report report = new Report().fact("viableClusters", "Viable clusters", clusters.size());
        var table = report.table(
                "clusters",
                "Clusters, strongest first",
                Report.Chart.BARS,
                "members",
                "gainOverFiller",
                "earlyWinRate",
                "lateWinRate",
                "closestTag");
        for (Cluster cluster : clusters) {
            List<String> ids = cluster.members().stream()
                    .map(card -> study.book().items().get(card).id())
                    .toList();
            table.row(String.join(" + ", ids), cluster.gain(), cluster.early(), cluster.late(), cluster.closestTag());
        }
        return report.note("A cluster is viable when a deck of its cards beats the filler deck on held-out seeds.");
    }
}
