package cardclash.forge;

import cardclash.core.playbook.CoachBook;
import cardclash.core.playbook.TurnFigures;
import cardclash.forge.battle.Foe;
import cardclash.forge.run.ForgeRun;
import cardclash.forge.run.Phase;
import cardclash.forge.run.Preview;

/** Signal Forge as the coach sees it. */
public class ForgeCoachBook extends ForgePlaybook implements CoachBook<ForgeRun> {
    public ForgeCoachBook(Forge mode) {
        super(mode);
    }

    @Override
    public Forge mode() {
        return mode;
    }

    @Override
    public TurnFigures figures(ForgeRun run) {
        if (run.phase != Phase.COMBAT) {
            return new TurnFigures(run.player.hp, 0, 0, 0, 0);
        }
        int enemyHp = 0;
        for (Foe foe : run.fight().foes) {
            enemyHp += Math.max(0, foe.hp);
        }
        Preview preview = Preview.of(run);
        return new TurnFigures(
                run.player.hp,
                enemyHp,
                preview.taken() + preview.fatigue(),
                preview.dealt(),
                run.fight().energy());
    }

    @Override
    public String promise(ForgeRun run, int action) {
        return run.phase == Phase.EVENT ? choice(run, action).text() : "";
    }
}
