package cardclash.classic;

import cardclash.classic.battle.Duel;
import cardclash.classic.battle.Foe;
import cardclash.classic.run.ClassicRun;
import cardclash.classic.run.Phase;
import cardclash.core.data.IntList;
import cardclash.core.playbook.TurnBook;
import cardclash.core.playbook.TurnState;
import java.util.List;

/** A Classic turn as the exact search sees it. */
final class ClassicTurns implements TurnBook<ClassicRun> {
    @Override
    public boolean inTurn(ClassicRun run) {
        return run.phase == Phase.BATTLE;
    }

    @Override
    public void hand(ClassicRun run, IntList out) {
        out.clear();
        for (int i = 0; i < run.duel.handSize(); i++) {
            out.add(run.duel.handCard(i));
        }
    }

    @Override
    public int card(ClassicRun run, int play) {
        return run.duel.handCard(play);
    }

    @Override
    public void aims(ClassicRun run, IntList out) {
        out.clear();
        out.add(-1);
    }

    @Override
    public void position(ClassicRun run, IntList out) {
        Duel duel = run.duel;
        out.add(duel.hp);
        out.add(duel.block);
        out.add(duel.energy);
        out.add(duel.handSize());
        out.add(duel.piles.size(Duel.DRAW));
        out.add(duel.foe.hp);
        out.add(duel.foe.block);
        out.add(duel.foe.poison);
    }

    @Override
    public TurnState state(ClassicRun run) {
        Foe foe = run.duel.foe;
        return new TurnState(run.duel.hp, foe.hp, foe.hp > 0 ? 1 : 0, foe.poison - foe.block, 0);
    }

    @Override
    public List<String> killed(ClassicRun run, IntList moves) {
        return run.after(moves).duel.foe.hp == 0 ? List.of(run.duel.foe.name()) : List.of();
    }

    @Override
    public boolean rolls(ClassicRun run, IntList moves) {
        return run.after(moves).duel.rolled;
    }
}
