package cardclash.classic;

import cardclash.classic.run.ClassicRun;
import cardclash.core.playbook.CoachBook;
import cardclash.core.playbook.TurnFigures;

/** Classic as the coach sees it. */
public class ClassicCoachBook extends ClassicPlaybook implements CoachBook<ClassicRun> {
    public ClassicCoachBook(Classic mode) {
        super(mode);
    }

    @Override
    public Classic mode() {
        return mode;
    }

    @Override
    public TurnFigures figures(ClassicRun run) {
        boolean fighting = inBattle(run);
        return new TurnFigures(
                run.duel.hp, fighting ? run.duel.foe.hp : 0, run.incomingDamage(), 0, fighting ? run.duel.energy() : 0);
    }
}
