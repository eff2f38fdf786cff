package cardclash.lab.analysis;

import cardclash.bots.judge.Workbench;
import cardclash.core.game.Game;
import cardclash.core.playbook.StudyBook;
import cardclash.lab.report.Report;
import cardclash.lab.study.Study;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Is the game in good shape? */
public final class HealthAnalysis implements Analysis {
    /** With fewer games than these, no estimate can fail a check; and none about strategies, whose tables are fitted on them. */
    private static final int FEWEST_GAMES = 100;

    private static final int FEWEST_FOR_STRATEGIES = 500;

    private final Targets targets;
    private final Workbench<?> bench;

    public HealthAnalysis(Targets targets, Workbench<?> bench) {
        this.bench = bench;
        this.targets = targets;
    }

    <G extends Game<G>> List<HealthCheck> checks(Study<G> study) {
        PriorityAnalysis.list(study.sized(Math.max(study.games(), Study.LIST_GAMES), study.cells()));
        RunChecks<G> runs = new RunChecks<>(study);
        List<HealthCheck> checks = new ArrayList<>(targets.difficulty(runs, bench));
        if (hasArchetypes(study.book())) {
            StrategyChecks<G> strategies = new StrategyChecks<>(study);
            for (HealthCheck check : List.of(
                    strategies.dominance(),
                    strategies.viable(targets.viableArchetypes),
                    strategies.niche(),
                    strategies.pivot())) {
                checks.add(check.failingOnlyIf(study.games() >= FEWEST_FOR_STRATEGIES));
            }
        }
        checks.add(runs.harmfulCards());
        checks.add(runs.strongestCommon());
        checks.add(runs.turnLimit());
        checks.replaceAll(check -> check.failingOnlyIf(
                study.games() >= FEWEST_GAMES && study.option("fit", Study.LIST_GAMES) >= Study.LIST_GAMES));
        checks.add(runs.defects());
        return checks;
    }

    private boolean hasArchetypes(StudyBook<?> book) {
        return targets.viableArchetypes > 0 && Strategy.ofTags(book).size() >= 2;
    }

    @Override
    public <G extends Game<G>> Report run(Study<G> study) {
        Report report = new Report();
        var table = report.table(
                "checks", "Health checks", Report.Chart.CHECKS, "check", "measure", "found", "target", "verdict");
        for (HealthCheck check : checks(study)) {
            table.row(
                    check.name(),
                    check.measure(),
                    check.shown(),
                    check.target(),
                    check.verdict().name().toLowerCase(Locale.ROOT));
            if (check.verdict() == HealthCheck.Verdict.FAIL) {
                report.fail();
            }
        }
        if (!hasArchetypes(study.book())) {
            report.note("This mode has no archetypes, so Dominance, Niche and Pivot do not apply.");
        }
        return report.note(
                "A check fails when its whole interval misses the target, and the games were enough to train its bots. More --games settle an unclear one.");
    }
}
