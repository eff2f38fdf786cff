package cardclash.lab.analysis;

import cardclash.bots.draft.Drafter;
import cardclash.bots.draft.Drafters;
import cardclash.core.game.Game;
import cardclash.lab.study.Played;
import cardclash.lab.study.Study;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** One strategy, or two followed together. */
record Plan(List<Strategy> parts) {
    static Plan of(Strategy... parts) {
        return new Plan(List.of(parts));
    }

    String name() {
        return parts.stream().map(Strategy::name).collect(Collectors.joining(" + "));
    }

    int[] counts(int[] holdings) {
        int[] counts = new int[parts.size()];
        Arrays.setAll(counts, part -> parts.get(part).count(holdings));
        return counts;
    }

    /** Drafts by the fitted priority list with this plan's items moved to the top. */
    <G extends Game<G>> Drafter<G> drafter(Study<G> study) {
        int[] order = PriorityAnalysis.list(study);
        return Drafters.priority(
                study.book(),
                promoted(
                        order,
                        item -> parts.stream().anyMatch(part -> part.items().contains(item))));
    }

    <G extends Game<G>> List<Played> play(Study<G> study, String stream, int games) {
        return Runs.drafted(study, stream, games, drafter(study));
    }

    /** The list with the chosen items first. Both halves keep their order. */
    static int[] promoted(int[] order, IntPredicate chosen) {
        return IntStream.concat(
                        Arrays.stream(order).filter(chosen),
                        Arrays.stream(order).filter(chosen.negate()))
                .toArray();
    }
}
