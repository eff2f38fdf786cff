package cardclash.lab.analysis;

import cardclash.bots.judge.Workbench;
import cardclash.core.game.Game;
import cardclash.lab.study.Study;
import java.util.List;
import java.util.stream.Stream;

/** What the health analysis asks of one mode, beside what it asks of all. */
public final class Targets {
    private interface Difficulty {
        List<HealthCheck> of(RunChecks<?> runs, Workbench<?> bench);
    }

    private final Difficulty difficulty;
    /** How many archetypes must be viable; 0 for a mode whose tags nobody builds a deck around. */
    final int viableArchetypes;

    private Targets(Difficulty difficulty, int viableArchetypes) {
        this.difficulty = difficulty;
        this.viableArchetypes = viableArchetypes;
    }

    /** The best bot wins often but not always, far more than a random one, and battles get harder. */
    public static Targets usual(int viableArchetypes) {
        return new Targets((runs, bench) -> andCurve(runs, runs.bestBot(40, 90), runs.skill()), viableArchetypes);
    }

    /** Random play all but never wins. An edition with rigs has the targets of a climb as well. */
    public static Targets climb(int viableArchetypes) {
        return new Targets(Targets::ofClimb, viableArchetypes);
    }

    @SuppressWarnings("unchecked") // Both are of one mode.
    private static <G extends Game<G>> List<HealthCheck> ofClimb(RunChecks<G> runs, Workbench<?> bench) {
        HealthCheck random = HealthCheck.atMost("Difficulty", "Run wins, random bot", Study.winRate(runs.random), 3);
        return runs.study.book().heroes().isEmpty()
                ? andCurve(runs, random, runs.bestBot(40, 80))
                : Stream.concat(
                                andCurve(runs, random).stream(),
                                new ClimbChecks<>(runs, (Workbench<G>) bench).checks().stream())
                        .toList();
    }

    /** A band for each stretch of ten fights, for each hero and for each easy archetype. */
    public static Targets banded(int viableArchetypes) {
        return new Targets(Targets::ofBands, viableArchetypes);
    }

    @SuppressWarnings("unchecked") // Both are of one mode.
    private static <G extends Game<G>> List<HealthCheck> ofBands(RunChecks<G> runs, Workbench<?> bench) {
        return new BandedChecks<>(runs, (Workbench<G>) bench).checks();
    }

    List<HealthCheck> difficulty(RunChecks<?> runs, Workbench<?> bench) {
        return difficulty.of(runs, bench);
    }

    private static List<HealthCheck> andCurve(RunChecks<?> runs, HealthCheck... checks) {
        return Stream.concat(Stream.of(checks), runs.curve().stream()).toList();
    }
}
