package cardclash.lab.analysis;

import cardclash.bots.draft.DeckValue;
import cardclash.core.game.Game;
import cardclash.lab.model.Dataset;
import cardclash.lab.model.Encoding;
import cardclash.lab.model.Predictor;
import cardclash.lab.model.Trainer;
import cardclash.lab.study.Study;
import java.util.ArrayList;
import java.util.List;

/** A logistic regression on what the priority, pairs and share analyses say of a deck. */
final class Heuristic {
    private Heuristic() {}

    static <G extends Game<G>> Predictor fit(Study<G> study, Dataset data) {
        List<DeckValue> summaries = List.of(prioritySum(study), synergySum(study), shareSum(study));
        return Trainer.fit(data, Encoding.summaries(data, summaries), 0, 0, study.seed("heuristic training"));
    }

    private static <G extends Game<G>> DeckValue prioritySum(Study<G> study) {
        double[] gains = new double[study.book().items().size()];
        PriorityAnalysis.fit(study)
                .ranking()
                .forEach(ranked -> gains[ranked.item()] = ranked.gain().value());
        return (copies, battle) -> {
            double sum = 0;
            for (int item = 0; item < copies.length; item++) {
                sum += copies[item] * gains[item];
            }
            return sum;
        };
    }

    private record Link(int a, int b, double synergy) {}

    /** Few pairs have a clear synergy, so those are listed once and the rest never looked at. */
    private static <G extends Game<G>> DeckValue synergySum(Study<G> study) {
        var pairs = PairsAnalysis.fit(study);
        List<Link> links = new ArrayList<>();
        for (int a = 0; a < study.book().items().size(); a++) {
            for (int b = 0; b < a; b++) {
                if (pairs.synergy(a, b) != 0) {
                    links.add(new Link(a, b, pairs.synergy(a, b)));
                }
            }
        }
        return (copies, battle) -> {
            double sum = 0;
            for (Link link : links) {
                sum += copies[link.a()] > 0 && copies[link.b()] > 0 ? link.synergy() : 0;
            }
            return sum;
        };
    }

    private static <G extends Game<G>> DeckValue shareSum(Study<G> study) {
        var shares = ShareAnalysis.fit(study);
        return (copies, battle) -> {
            double sum = 0;
            for (int item = 0; item < copies.length; item++) {
                sum += copies[item] > 0 ? shares.value(item, copies[item], battle) : 0;
            }
            return sum;
        };
    }
}
