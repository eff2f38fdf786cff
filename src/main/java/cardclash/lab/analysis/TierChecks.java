package cardclash.lab.analysis;

import cardclash.bots.judge.Workbench;
import cardclash.core.game.Game;
import cardclash.core.pack.Challenge;
import cardclash.core.playbook.StudyBook;
import cardclash.lab.report.Estimate;
import cardclash.lab.study.Played;
import cardclash.lab.study.Study;
import java.util.ArrayList;
import java.util.List;

/** The health checks of a mode's tiers, by the search bot. */
final class TierChecks {
    /** That bot is slow, so each tier between the ends gets this part of its runs. */
    private static final int TIER_PART = 4;

    private TierChecks() {}

    /** Neighbours are compared on the same seeds, by the share of battles won, which varies less than the run's end. */
    static <G extends Game<G>> List<HealthCheck> of(RunChecks<G> runs, Workbench<G> bench) {
        if (bench.stack().challenge().tier() > 0) {
            return List.of();
        }
        Study<G> study = runs.study;
        int top = bench.rulebook().ladder().tiers().size();
        List<Played> below = runs.searched();
        int few = Math.max(2, below.size() / TIER_PART);
        int most = Math.max(few, below.size());
        List<Estimate> easings = new ArrayList<>();
        for (int tier = 1; tier <= top; tier++) {
            StudyBook<G> harder = bench.books().apply(bench.stack().with(Challenge.ofTier(tier)));
            List<Played> here = study.on(harder)
                    .play(RunChecks.STREAM, tier == top ? most : few, BotKind.SEARCH.maker(harder, study));
            int paired = Math.min(here.size(), below.size());
            easings.add(Estimate.paired(progress(here, paired, harder), progress(below, paired, harder)));
            below = here;
        }
        return List.of(
                HealthCheck.between("Tiers", "Run wins, search at tier " + top, Study.winRate(below), 5, 25),
                HealthCheck.atMost("Tiers", "Most battles won above the tier below", HealthCheck.largest(easings), 0));
    }

    private static double[] progress(List<Played> runs, int count, StudyBook<?> book) {
        return runs.stream()
                .limit(count)
                .mapToDouble(run -> (double) run.battlesWon() / book.battles())
                .toArray();
    }
}
