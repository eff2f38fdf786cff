package cardclash.auto.run;

import cardclash.auto.battle.Battle;
import cardclash.auto.battle.Lineup;
import cardclash.auto.content.Relic;
import cardclash.core.data.Rng;
import cardclash.core.game.Events;
import java.util.ArrayList;
import java.util.List;

/**
 * How a deck fares in one fight over many shuffles, with all its relics and without each of them. The shuffles are the
 * same each time, and tell nothing of the run's own.
 */
public final class Odds {
    public static final int BATTLES = 300;

    private static final int NOTABLE_HP = 3;

    private final AutoRun run;
    private final Kit kit;
    private final int[] wins;
    /** The player's HP less the enemy's at the end, over all battles. */
    private final int[] leads;

    private int played;

    /** For the battle that has just given a run its result. */
    public Odds(AutoRun run) {
        this.run = run.copy();
        kit = run.fought;
        wins = new int[kit.relics().size() + 1];
        leads = new int[wins.length];
    }

    /** Plays one more battle. The whole deck comes first, and then each relic is left out in turn. */
    public void playOne() {
        int trial = played / BATTLES;
        List<Relic> relics = new ArrayList<>(kit.relics());
        if (trial > 0) {
            relics.remove(trial - 1);
        }
        Lineup lineup = new Kit(kit.deck(), relics, kit.tray()).lineup(run.hero(), run.fight, run.content());
        Battle battle = new Battle(
                run.content(), lineup, run.enemy(run.fight), run.fight - 1, Rng.derive(0, played++ % BATTLES));
        battle.play(Events.NONE);
        wins[trial] += battle.won() ? 1 : 0;
        leads[trial] +=
                Math.max(0, battle.player().hp()) - Math.max(0, battle.enemy().hp());
    }

    /** How many figures are known: 1 for the whole deck, and one more for each relic. */
    public int known() {
        return played / BATTLES;
    }

    public boolean isFinished() {
        return known() == wins.length;
    }

    public List<Relic> relics() {
        return kit.relics();
    }

    public int percent() {
        return percentOf(0);
    }

    /** "This deck wins this fight 62% of the time.", and what that makes of the real result. */
    public String verdict(boolean won) {
        int percent = percent();
        return "This deck wins this fight " + percent + "% of the time."
                + (won
                        ? percent < 40 ? " That was lucky." : ""
                        : percent >= 60
                                ? " That was bad luck."
                                : percent >= 40
                                        ? " It could go either way."
                                        : run.fought.tray().isEmpty()
                                                ? " Another draft may do better."
                                                : " Your tray still holds something to fit.");
    }

    /** What the relic at this place was worth. */
    public String worthOf(int relic) {
        int gain = leads[0] - leads[relic + 1];
        int hp = (Math.abs(gain) + BATTLES / 2) / BATTLES;
        if (percentOf(relic + 1) != percent()) {
            return "without it, you win " + percentOf(relic + 1) + "% of the time";
        }
        return hp < NOTABLE_HP
                ? "this fight ends " + (hp == 0 ? "" : "much ") + "the same without it"
                : "you win as often without it, but it "
                        + (gain > 0 ? "adds " + hp + " HP to" : "takes " + hp + " HP off")
                        + " your lead over the enemy";
    }

    /** Never 0 or 100 unless every battle went that way. */
    private int percentOf(int trial) {
        int count = wins[trial];
        return count == 0 || count == BATTLES
                ? 100 * count / BATTLES
                : Math.max(1, Math.min(99, (100 * count + BATTLES / 2) / BATTLES));
    }
}
