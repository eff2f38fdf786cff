package cardclash.lab.analysis;

import cardclash.bots.draft.Drafter;
import cardclash.bots.draft.Drafters;
import cardclash.core.game.Game;
import cardclash.core.playbook.StudyBook;
import cardclash.lab.model.Predictor;
import cardclash.lab.report.Estimate;
import cardclash.lab.report.Report;
import cardclash.lab.study.Played;
import cardclash.lab.study.Study;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** How much does skill at drafting pay? */
public final class DraftAnalysis implements Analysis {
    /** Each drafter's runs by its name, from no skill to most effort, all on the same held-out seeds. */
    public record Ladder(Map<String, List<Played>> games) {
        public List<Played> of(String drafter) {
            return Objects.requireNonNull(games.get(drafter), drafter);
        }

        /** Paired on the seeds that both drafters played. */
        public Estimate gain(String drafter, String over) {
            int shared = Math.min(of(drafter).size(), of(over).size());
            return PriorityAnalysis.gain(of(drafter).subList(0, shared), of(over).subList(0, shared));
        }

        /** Judged by the low end of the interval, so that a drafter with few runs cannot lead by luck. */
        public String best() {
            return Collections.max(
                    games.keySet(),
                    Comparator.comparingDouble(name -> Study.winRate(of(name)).low()));
        }
    }

    public static <G extends Game<G>> Ladder ladder(Study<G> study) {
        Map<String, List<Played>> games = new LinkedHashMap<>();
        drafters(study).forEach((name, drafter) -> games.put(name, PriorityAnalysis.heldOut(study, drafter)));
        games.put("lookahead", LookaheadAnalysis.measure(study).games());
        return new Ladder(games);
    }

    private static <G extends Game<G>> Map<String, Drafter<G>> drafters(Study<G> study) {
        StudyBook<G> book = study.book();
        Map<String, Drafter<G>> drafters = new LinkedHashMap<>();
        drafters.put("random", Drafters.random(book));
        drafters.put("priority", Drafters.priority(book, PriorityAnalysis.list(study)));
        drafters.put("pairs", PairsAnalysis.fit(study).drafter());
        drafters.put("adaptive", AdaptiveAnalysis.fit(study).drafter());
        drafters.put("heuristic", Models.drafter(book, Models.heuristic(study)));
        List<Predictor> nets = Models.nets(study, Models.data(study));
        for (int layers = 0; layers < nets.size(); layers++) {
            drafters.put(Models.netName(layers), Models.drafter(book, nets.get(layers)));
        }
        return drafters;
    }

    @Override
    public <G extends Game<G>> Report run(Study<G> study) {
        Ladder ladder = ladder(study);
        Report report = new Report()
                .fact("best", "Best drafter", ladder.best())
                .fact("depth", "Depth (its gain over random drafting)", ladder.gain(ladder.best(), "random"));
        var table = report.table(
                "ladder",
                "Drafters on the same held-out seeds",
                Report.Chart.BARS,
                "drafter",
                "runs",
                "winRate",
                "overRandom",
                "overPriority");
        ladder.games()
                .forEach((name, games) -> table.row(
                        name,
                        games.size(),
                        Study.winRate(games),
                        gain(ladder, name, "random"),
                        gain(ladder, name, "priority")));
        return report.note(
                "Battles are played greedily on every rung, so the gaps come from drafting alone. Nets are named by their hidden layers.");
    }

    private static Object gain(Ladder ladder, String drafter, String over) {
        return drafter.equals(over) ? "" : ladder.gain(drafter, over);
    }
}
