package cardclash.classic;

import cardclash.classic.battle.ClassicEvent;
import cardclash.classic.battle.Duel;
import cardclash.classic.battle.OwnedCard;
import cardclash.classic.run.ClassicRun;
import cardclash.core.data.IntList;
import cardclash.core.game.ActionKind;
import cardclash.core.playbook.Blows;
import cardclash.core.playbook.CoachBook;
import cardclash.core.playbook.Gauges;
import cardclash.core.playbook.TurnBook;
import cardclash.core.playbook.TurnFigures;
import java.util.List;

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

    @Override
    public List<String> evaluations() {
        return BuiltInPacks.Learned.EVALUATIONS;
    }

    @Override
    public void levels(ClassicRun run, IntList out) {
        out.clear();
        for (OwnedCard owned : run.duel.deck()) {
            out.add(owned.level());
        }
    }

    @Override
    public void gauge(ClassicRun run, Gauges out) {
        Duel duel = run.duel;
        boolean fighting = inBattle(run);
        out.figure("hp", duel.hp, 50);
        out.figure("max-energy", duel.maxEnergy, 5);
        out.figure("enemy-left", fighting ? enemyHealth(run) : 1000, 1000);
        out.figure("poison", fighting ? duel.foe.poison : 0, 15);
    }

    @Override
    public void account(ClassicRun run, int action, Blows out) {
        String enemy = run.duel.foe.name();
        String card = run.kind(action) == ActionKind.PLAY
                ? run.duel.inHand(action).card().name()
                : "";
        boolean timeIsUp = action == ClassicRun.END_TURN
                && run.duel.foe.turns >= mode.content().numbers().turnLimit();
        run.apply(action, (kind, source, target, amount) -> {
            if (kind == ClassicEvent.POISON_DAMAGE) {
                out.dealt("Poison", amount);
            } else if (kind == ClassicEvent.DAMAGE && target == ClassicEvent.ENEMY) {
                out.dealt(card, amount);
            } else if (kind == ClassicEvent.DAMAGE) {
                out.taken(card.isEmpty() ? enemy : "Your " + card, amount);
            }
        });
        if (timeIsUp && run.over()) {
            out.decided("The battle ran out of turns.");
        }
    }

    @Override
    public TurnBook<ClassicRun> turnBook() {
        return new ClassicTurns();
    }
}
