package cardclash.lab.analysis;

import cardclash.bots.draft.Drafter;
import cardclash.bots.play.Bots;
import cardclash.core.game.Game;
import cardclash.core.playbook.StudyBook;
import cardclash.lab.analysis.AdaptiveAnalysis.Evaluation;
import cardclash.lab.analysis.AdaptiveAnalysis.Outcome;
import cardclash.lab.analysis.StrategiesAnalysis.Strength;
import cardclash.lab.report.Estimate;
import cardclash.lab.study.Played;
import cardclash.lab.study.Study;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.correlation.SpearmansCorrelation;

/** The health checks on a mode's strategies: dominance, niches and the cost of changing one's mind. */
final class StrategyChecks<G extends Game<G>> {
    private final Study<G> study;
    private final List<Strength> ranking;
    private final Evaluation adaptive;

    StrategyChecks(Study<G> study) {
        this.study = study;
        ranking = StrategiesAnalysis.fit(study).ranking();
        adaptive = AdaptiveAnalysis.evaluate(study);
    }

    HealthCheck dominance() {
        Strength top = Collections.max(
                ranking,
                Comparator.comparingDouble(
                        row -> adaptive.shareOfWins(row.strategy()).value()));
        return HealthCheck.atMost(
                "Dominance",
                "Largest share of adaptive wins (" + top.strategy().name() + ")",
                HealthCheck.largest(ranking.stream().map(this::earnedShare).toList()),
                study.book().hasBuilds() ? 25 : 35);
    }

    /** Any list puts some of its equal items first, so a share proves nothing until the items are seen to help. */
    private Estimate earnedShare(Strength row) {
        Estimate share = adaptive.shareOfWins(row.strategy());
        return row.table().rewardsCollecting() ? share : new Estimate(share.value(), 0, share.high());
    }

    /** The interval runs from those that are clearly viable to those that may be. */
    HealthCheck viable(int least) {
        // The best was the best on the ranking's seeds, so its luck there is left behind.
        double[] best = Study.wins(Plan.of(ranking.get(0).strategy()).play(study, RunChecks.STREAM, study.games()));
        double[] half = Arrays.stream(best).map(win -> win / 2).toArray();
        List<Estimate> margins =
                ranking.stream().map(row -> Estimate.paired(row.wins(), half)).toList();
        Estimate count = new Estimate(
                margins.stream().filter(margin -> margin.value() > 0).toList().size(),
                margins.stream().filter(margin -> margin.low() > 0).toList().size(),
                margins.stream().filter(margin -> margin.high() >= 0).toList().size());
        return new HealthCheck(
                "Dominance",
                "Strategies that win at least half as often as the best",
                count,
                least + " or more",
                least,
                Double.POSITIVE_INFINITY);
    }

    HealthCheck niche() {
        List<Outcome> outcomes = adaptive.outcomes();
        int[][] followed = outcomes.stream()
                .map(run -> IntStream.range(0, ranking.size())
                        .filter(i -> run.follows(ranking.get(i).strategy()))
                        .toArray())
                .toArray(int[][]::new);
        Estimate correlation = study.bootstrap("niche", outcomes.size(), sample -> {
            double[] runs = new double[ranking.size()];
            double[] wins = new double[ranking.size()];
            for (int run : sample) {
                for (int strategy : followed[run]) {
                    runs[strategy]++;
                    wins[strategy] += outcomes.get(run).won() ? 1 : 0;
                }
            }
            return rankCorrelation(runs, wins);
        });
        return new HealthCheck(
                        "Niche",
                        "Rank correlation of share and win rate",
                        correlation,
                        "0 or less",
                        Double.NEGATIVE_INFINITY,
                        0)
                .failingOnlyIf(strategiesDiffer());
    }

    /** An order of strategies that win equally often is luck. */
    private boolean strategiesDiffer() {
        return !StrategiesAnalysis.fit(study).findings().isEmpty();
    }

    /** Over the strategies that were played at all; 0 where there is no order to compare. */
    private static double rankCorrelation(double[] runs, double[] wins) {
        int[] played = IntStream.range(0, runs.length).filter(i -> runs[i] > 0).toArray();
        if (played.length < 2) {
            return 0;
        }
        double correlation = new SpearmansCorrelation()
                .correlation(
                        Arrays.stream(played).mapToDouble(i -> runs[i]).toArray(),
                        Arrays.stream(played)
                                .mapToDouble(i -> wins[i] / runs[i])
                                .toArray());
        return Double.isNaN(correlation) ? 0 : correlation;
    }

    /** Runs take turns through every ordered pair of strategies, and are compared with playing the second throughout. */
    HealthCheck pivot() {
        StudyBook<G> book = study.book();
        int change = (book.battles() - 1) / 2;
        List<Drafter<G>> drafters = ranking.stream()
                .map(row -> Plan.of(row.strategy()).drafter(study))
                .toList();
        int count = drafters.size();
        List<Played> steady = study.play(
                RunChecks.STREAM,
                study.games(),
                (index, seed) -> Bots.drafting(book, drafters.get(index % count), seed));
        List<Played> turned = study.play(RunChecks.STREAM, study.games(), (index, seed) -> {
            Drafter<G> first = drafters.get((index + 1 + index / count % (count - 1)) % count);
            Drafter<G> second = drafters.get(index % count);
            return Bots.drafting(
                    book,
                    (game, options, rng) -> (book.battlesWon(game) < change ? first : second).pick(game, options, rng),
                    seed);
        });
        return HealthCheck.atMost(
                "Pivot",
                "Run wins lost by changing strategy after battle " + change,
                Estimate.paired(Study.wins(steady), Study.wins(turned)),
                10);
    }
}
