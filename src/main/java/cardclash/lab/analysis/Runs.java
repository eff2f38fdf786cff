package cardclash.lab.analysis;

import cardclash.bots.draft.Drafter;
import cardclash.bots.draft.Drafters;
import cardclash.bots.play.Bots;
import cardclash.core.data.IntList;
import cardclash.core.game.Game;
import cardclash.core.playbook.StudyBook;
import cardclash.lab.report.Estimate;
import cardclash.lab.study.Played;
import cardclash.lab.study.Stats;
import cardclash.lab.study.Study;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.Predicate;

/** Ways to play a batch of runs and to read it, shared by the analyses of strategies. */
final class Runs {

    private Runs() {}

    static <G extends Game<G>> List<Played> drafted(Study<G> study, String stream, int games, Drafter<G> drafter) {
        return study.play(stream, games, (index, seed) -> Bots.drafting(study.book(), drafter, seed));
    }

    static <G extends Game<G>> List<Played> byPriority(Study<G> study, String stream, int games) {
        return drafted(study, stream, games, Drafters.priority(study.book(), PriorityAnalysis.list(study)));
    }

    static <G extends Game<G>> int[] holdings(StudyBook<G> book, G game) {
        IntList held = new IntList();
        book.holdings(game, held);
        return held.toArray();
    }

    /** The first attempt at each battle that the run reached: a mode with lives repeats a lost one. */
    static List<Played.Fought> firstAttempts(Played run) {
        List<Played.Fought> first = new ArrayList<>();
        int latest = 0;
        for (Played.Fought battle : run.battles()) {
            if (battle.number() > latest) {
                latest = battle.number();
                first.add(battle);
            }
        }
        return first;
    }

    /** How often the battles with these numbers are won at the first attempt. */
    static Estimate battleRate(List<Played> runs, IntPredicate numbers) {
        return rate(
                runs.stream()
                        .flatMap(run -> firstAttempts(run).stream())
                        .filter(battle -> numbers.test(battle.number()))
                        .toList(),
                Played.Fought::won);
    }

    static Estimate stageRate(StudyBook<?> book, List<Played> runs, Stage stage) {
        return battleRate(runs, number -> Stage.nearest(book, number) == stage);
    }

    static <T> Estimate rate(List<T> cases, Predicate<T> holds) {
        return Estimate.rate(cases.stream().filter(holds).count(), cases.size());
    }

    static boolean[] discoveries(List<Estimate> differences) {
        return Stats.discoveries(
                differences.stream().mapToDouble(Estimate::pValue).toArray());
    }
}
