package cardclash.bots.review;

import cardclash.bots.turn.Outcome;
import cardclash.core.playbook.TurnState;
import org.jspecify.annotations.Nullable;

/** The ways in which a turn can fall short of another line, the gravest first. */
enum Fault {
    MISSED_WIN("Missed kill"),
    DEATH("Avoidable death"),
    MISSED_KILL("Missed kill"),
    DAMAGE("Avoidable damage"),
    MISSED_BURST("Missed Burst"),
    /** The line spares much HP for a little damage, which is a judgement. */
    RASH("Avoidable damage"),
    UNDEALT("Damage left undealt");

    /** Less HP than this is not worth a word, nor less of the enemies'. Shares are per mille. */
    private static final int LEAST_HP = 2;

    private static final int LEAST_SHARE = 30;
    private static final int LEAST_THREAT = 120;
    private static final int LEAST_TRADE = 100;
    private static final int FATAL = 2500;

    final String title;

    Fault(String title) {
        this.title = title;
    }

    /** The gravest, or null. */
    static @Nullable Fault between(TurnState before, Outcome actual, Outcome line) {
        int spared = line.health() - actual.health();
        boolean spares = line.hp() - actual.hp() >= LEAST_HP && spared >= LEAST_SHARE;
        if (line.fell()) {
            return null;
        }
        // A turn that put off the win to heal was no slip.

        if (line.won() && !actual.won()) {
            return line.hp() >= actual.hp() ? MISSED_WIN : null;
        }
        if (actual.fell()) {
            return DEATH;
        }
        if (actual.won()) {
            return line.won() && spares ? DAMAGE : null;
        }
        if (line.state().enemies() < Math.min(before.enemies(), actual.state().enemies())
                && spared >= 0
                && line.threat() <= actual.threat()) {
            return MISSED_KILL;
        }
        if (!line.covers(actual)) {
            return spared >= LEAST_TRADE
                            && spared >= 3 * (line.threat() - actual.threat())
                            && line.state().assets() >= actual.state().assets()
                    ? RASH
                    : null;
        }
        if (spares) {
            return DAMAGE;
        }
        if (line.state().bursts() > actual.state().bursts()) {
            return MISSED_BURST;
        }
        return actual.threat() - line.threat() >= LEAST_THREAT
                        && line.state().enemyHp() < actual.state().enemyHp()
                ? UNDEALT
                : null;
    }

    /** {@code healthAtEnd} is what the battle really left the player with. */
    int weight(Outcome actual, Outcome line, int healthAtEnd) {
        int spared = line.health() - actual.health();
        int progress = (actual.threat() - line.threat()) / 4;
        return switch (this) {
            case MISSED_WIN -> healthAtEnd == 0 ? FATAL + 500 : 120 + Math.max(0, line.health() - healthAtEnd);
            case DEATH -> FATAL;
            case MISSED_KILL -> 80 + spared;
            case DAMAGE -> spared;
            case MISSED_BURST -> 30 + progress;
            case RASH -> spared / 2 + progress;
            case UNDEALT -> progress;
        };
    }
}
