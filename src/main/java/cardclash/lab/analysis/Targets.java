package cardclash.lab.analysis;

import cardclash.lab.study.Study;
import java.util.List;
import java.util.stream.Stream;

/** What the health analysis asks of one mode, beside what it asks of all. */
public final class Targets {
    private interface Difficulty {
        List<HealthCheck> of(RunChecks<?> runs);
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
        return new Targets(runs -> andCurve(runs, runs.bestBot(40, 90), runs.skill()), viableArchetypes);
    }

    /** Random play all but never wins, and the best bot loses more often than usual. */
    public static Targets demanding(int viableArchetypes) {
        return new Targets(
                runs -> andCurve(
                        runs,
                        HealthCheck.atMost("Difficulty", "Run wins, random bot", Study.winRate(runs.random), 3),
                        runs.bestBot(40, 80)),
                viableArchetypes);
    }

    /** A band for each stretch of ten fights, for each hero and for each easy archetype. */
    public static Targets banded(int viableArchetypes) {
        return new Targets(runs -> new BandedChecks<>(runs).checks(), viableArchetypes);
    }

    List<HealthCheck> difficulty(RunChecks<?> runs) {
        return difficulty.of(runs);
    }

    private static List<HealthCheck> andCurve(RunChecks<?> runs, HealthCheck... checks) {
        return Stream.concat(Stream.of(checks), runs.curve().stream()).toList();
    }
}
