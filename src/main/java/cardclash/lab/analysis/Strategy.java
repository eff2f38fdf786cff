package cardclash.lab.analysis;

import cardclash.core.game.Game;
import cardclash.core.playbook.Item;
import cardclash.core.playbook.StudyBook;
import cardclash.lab.study.Study;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** A named set of items that a drafter can set out to collect. */
record Strategy(String name, Set<Integer> items) {
    /** The mode's tags or, with {@code --clusters}, the groups of cards that were found to need each other. */
    static <G extends Game<G>> List<Strategy> all(Study<G> study) {
        if (!study.flag("clusters")) {
            return ofTags(study.book());
        }
        List<Item> items = study.book().items();
        return ClustersAnalysis.fit(study).stream()
                .map(ClustersAnalysis.Cluster::members)
                .map(members -> new Strategy(
                        items.get(members.get(0)).name() + " and " + (members.size() - 1) + " more",
                        Set.copyOf(members)))
                .toList();
    }

    /** One strategy for each tag that can be drafted, in the order of the catalogue. */
    static List<Strategy> ofTags(StudyBook<?> book) {
        Map<String, Set<Integer>> byTag = new LinkedHashMap<>();
        List<Item> items = book.items();
        for (int item = 0; item < items.size(); item++) {
            if (items.get(item).offered()) {
                for (String tag : items.get(item).tags()) {
                    byTag.computeIfAbsent(tag, key -> new LinkedHashSet<>()).add(item);
                }
            }
        }
        return byTag.entrySet().stream()
                .map(tag -> new Strategy(tag.getKey(), tag.getValue()))
                .toList();
    }

    /** How many of the holdings, given as one entry per copy, belong to this strategy. */
    int count(int[] holdings) {
        int count = 0;
        for (int item : holdings) {
            count += items.contains(item) ? 1 : 0;
        }
        return count;
    }
}
