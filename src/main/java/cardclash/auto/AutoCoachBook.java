package cardclash.auto;

import cardclash.auto.run.AutoRun;
import cardclash.core.playbook.CoachBook;
import cardclash.core.playbook.TurnFigures;

/** Auto Battler as the coach sees it. */
public class AutoCoachBook extends AutoPlaybook implements CoachBook<AutoRun> {
    public AutoCoachBook(Auto mode) {
        super(mode);
    }

    @Override
    public Auto mode() {
        return mode;
    }

    @Override
    public TurnFigures figures(AutoRun run) {
        return new TurnFigures(run.hero == null ? 0 : run.lineup().maxHp(), 0, 0, 0, 0);
    }

    @Override
    public boolean choosesHero(AutoRun run) {
        return run.hero == null;
    }
}
