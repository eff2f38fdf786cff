package cardclash.lab.analysis;

import cardclash.bots.draft.Drafter;
import cardclash.bots.draft.Drafters;
import cardclash.bots.play.Bots;
import cardclash.core.game.Game;
import cardclash.core.playbook.StudyBook;
import cardclash.lab.model.Baseline;
import cardclash.lab.model.Dataset;
import cardclash.lab.model.Encoding;
import cardclash.lab.model.Predictor;
import cardclash.lab.model.Trainer;
import cardclash.lab.study.Study;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A study's predictors and the games they learn from, each made once. */
final class Models {
    static final int UNITS = 32;
    static final int MAX_HIDDEN_LAYERS = 2;

    private Models() {}

    /** Games with random lists, on seeds that fit nothing else. */
    static <G extends Game<G>> Dataset data(Study<G> study) {
        return study.memo("model data", () -> {
            StudyBook<G> book = study.book();
            RandomLists lists = RandomLists.play(
                    study,
                    "model data",
                    PriorityAnalysis.offered(book),
                    (drafter, seed) -> Bots.drafting(book, drafter, seed));
            return Dataset.of(book, lists.games());
        });
    }

    static <G extends Game<G>> Predictor heuristic(Study<G> study) {
        return study.memo("heuristic model", () -> Heuristic.fit(study, data(study)));
    }

    /** Every model by name, simplest first. */
    static <G extends Game<G>> Map<String, Predictor> all(Study<G> study, Dataset data) {
        Map<String, Predictor> models = new LinkedHashMap<>();
        models.put("baseline", new Baseline(data));
        models.put("heuristic", Heuristic.fit(study, data));
        for (Predictor net : nets(study, data)) {
            models.put(netName(models.size() - 2), net);
        }
        return models;
    }

    /** By number of hidden layers. Nets train side by side, each on one thread. */
    static <G extends Game<G>> List<Predictor> nets(Study<G> study, Dataset data) {
        return study.map(
                "training",
                MAX_HIDDEN_LAYERS + 1,
                (layers, seed) -> Trainer.fit(data, Encoding.bits(data), layers, units(study), seed));
    }

    static String netName(int hiddenLayers) {
        return "net" + hiddenLayers;
    }

    static int units(Study<?> study) {
        return Math.max(1, study.option("units", UNITS));
    }

    static <G extends Game<G>> Drafter<G> drafter(StudyBook<G> book, Predictor model) {
        return Drafters.byValue(book, model.meanChance(book.battles()));
    }
}
