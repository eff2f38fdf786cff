package cardclash.lab.analysis;

import cardclash.core.game.Game;
import cardclash.core.playbook.Playbook;
import cardclash.lab.Analysis;
import cardclash.lab.Report;
import cardclash.lab.Study;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** Is the game in good shape? Where a mode has a balance target of its own, it replaces the default one. */
public final class HealthAnalysis implements Analysis {
    private static final int VIABLE = 4;
    private static final int FORGE_ARCHETYPES = 6;

    /**
     * Items that come with a price, by mode. Echo Glove and Giant Belt give up extra plays, Thorn Crown gives up healing,
     * and Bloodbath bleeds its owner too: each hurts a deck that was not built for it. Dark Insight raises enemy attacks, for foresight that a careless player never uses.
     */
    private static final Map<String, Set<String>> DRAWBACKS = Map.of(
            "auto", Set.of("echo-glove", "giant-belt", "thorn-crown", "bloodbath"), "forge", Set.of("dark-insight"));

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
        checks.add(runs.harmfulCards(drawbacks(mode)));
        checks.add(runs.strongestCommon());
        checks.add(runs.turnLimit());
        checks.add(runs.defects());
        return checks;
    }

    static Set<String> drawbacks(String mode) {
        return DRAWBACKS.getOrDefault(mode, Set.of());
    }

    /** Classic's only tags are its card types, which nobody builds a deck around. */
    private static boolean hasArchetypes(Playbook<?> book) {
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
