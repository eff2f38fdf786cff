package cardclash.lab.analysis;

import cardclash.core.game.Game;
import cardclash.core.playbook.StudyBook;
import cardclash.lab.report.Report;
import cardclash.lab.study.Study;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Is the game in good shape? */
public final class HealthAnalysis implements Analysis {
    private final Targets targets;

    public HealthAnalysis(Targets targets) {
        this.targets = targets;
    }

    <G extends Game<G>> List<HealthCheck> checks(Study<G> study) {
        RunChecks<G> runs = new RunChecks<>(study);
        List<HealthCheck> checks = new ArrayList<>(targets.difficulty(runs));
        if (hasArchetypes(study.book())) {
            StrategyChecks<G> strategies = new StrategyChecks<>(study);
            checks.add(strategies.dominance());
            checks.add(strategies.viable(targets.viableArchetypes));
            checks.add(strategies.niche());
            checks.add(strategies.pivot());
        }
        checks.add(runs.harmfulCards());
        checks.add(runs.strongestCommon());
        checks.add(runs.turnLimit());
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
                "A check fails when its whole interval misses the target. More --games settle an unclear one.");
    }
}
