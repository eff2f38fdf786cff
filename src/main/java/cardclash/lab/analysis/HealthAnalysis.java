package cardclash.lab.analysis;

import cardclash.core.game.Game;
import cardclash.core.playbook.StudyBook;
import cardclash.lab.Analysis;
import cardclash.lab.Report;
import cardclash.lab.Study;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Is the game in good shape? Where a mode has a balance target of its own, it replaces the default one. */
public final class HealthAnalysis implements Analysis {
    private static final int VIABLE = 4;
    private static final int FORGE_ARCHETYPES = 6;

    static <G extends Game<G>> List<HealthCheck> checks(Study<G> study) {
        String mode = study.book().mode().id();
        RunChecks<G> runs = new RunChecks<>(study);
        List<HealthCheck> checks = new ArrayList<>();
        switch (mode) {
            case "auto" -> checks.addAll(new AutoTargets<>(study, runs).checks());
            case "forge" -> {
                checks.add(HealthCheck.atMost("Difficulty", "Run wins, random bot", Study.winRate(runs.random), 3));
                checks.add(runs.bestBot(40, 80));
                checks.addAll(runs.curve());
            }
            default -> {
                checks.add(runs.bestBot(40, 90));
                checks.add(runs.skill());
                checks.addAll(runs.curve());
            }
        }
        if (hasArchetypes(study.book())) {
            StrategyChecks<G> strategies = new StrategyChecks<>(study);
            checks.add(strategies.dominance());
            checks.add(strategies.viable(mode.equals("forge") ? FORGE_ARCHETYPES : VIABLE));
            checks.add(strategies.niche());
            checks.add(strategies.pivot());
        }
        checks.add(runs.harmfulCards());
        checks.add(runs.strongestCommon());
        checks.add(runs.turnLimit());
        checks.add(runs.defects());
        return checks;
    }

    /** Classic's only tags are its card types, which nobody builds a deck around. */
    private static boolean hasArchetypes(StudyBook<?> book) {
        return !book.mode().id().equals("classic") && Strategy.ofTags(book).size() >= 2;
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
