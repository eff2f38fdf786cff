package cardclash.forge;

import cardclash.core.data.IntList;
import cardclash.core.game.Events;
import cardclash.core.playbook.TurnBook;
import cardclash.core.playbook.TurnState;
import cardclash.forge.battle.Causes;
import cardclash.forge.battle.Fight;
import cardclash.forge.battle.Foe;
import cardclash.forge.battle.ForgeEvent;
import cardclash.forge.battle.Queued;
import cardclash.forge.battle.Turn;
import cardclash.forge.content.Ability;
import cardclash.forge.content.Card;
import cardclash.forge.content.Keyword;
import cardclash.forge.run.Actions;
import cardclash.forge.run.ForgeRun;
import cardclash.forge.run.Phase;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** A Signal Forge turn as the exact search sees it. */
final class ForgeTurns implements TurnBook<ForgeRun> {
    /** It outweighs any other asset. */
    private static final int BONUS_TURN = 1000;

    @Override
    public boolean inTurn(ForgeRun run) {
        return run.phase == Phase.COMBAT;
    }

    @Override
    public void hand(ForgeRun run, IntList out) {
        out.clear();
        Fight fight = run.fight();
        for (int i = 0; i < fight.size(Fight.HAND); i++) {
            out.add(fight.number(Fight.HAND, i));
        }
    }

    @Override
    public int card(ForgeRun run, int play) {
        return run.fight().number(Fight.HAND, Actions.first(play));
    }

    @Override
    public void aims(ForgeRun run, IntList out) {
        out.clear();
        Fight fight = run.fight();
        for (int i = 0; i < fight.foes.size(); i++) {
            out.add(fight.foes.get(i).key == fight.target ? -1 : Actions.target(i));
        }
    }

    @Override
    public void position(ForgeRun run, IntList out) {
        Fight fight = run.fight();
        Turn turn = fight.turn;
        for (int figure : new int[] {
            run.player.hp,
            run.player.charge,
            turn.energy,
            turn.tempo,
            turn.shield,
            turn.keptShield,
            turn.chains,
            turn.boost,
            turn.filled,
            turn.broken ? 1 : 0,
            turn.extraDamage,
            turn.amplified,
            turn.overcharge,
            turn.nextDraws,
            turn.nextDiscount,
            fight.size(Fight.HAND),
            fight.size(Fight.DRAW),
            fight.size(Fight.DISCARD),
            fight.size(Fight.EXHAUST),
            fight.reshuffles,
            fight.lastStandUsed ? 1 : 0
        }) {
            out.add(figure);
        }
        for (int i = 0; i < fight.foes.size(); i++) {
            out.add(fight.foes.get(i).hp);
        }
        if (fight.size(Fight.ROW) > 0 && mindsTheLastPlay(fight)) {
            Card last = fight.card(Fight.ROW, fight.size(Fight.ROW) - 1);
            out.add(last.wave().ordinal());
            out.add(faceOf(Objects.requireNonNull(turn.lastFace), fight));
            out.add(turn.lastGrowth);
        }
        for (int i = 0; i < fight.queue.size(); i++) {
            Queued queued = fight.queue.get(i);
            for (int figure : new int[] {
                queued.card(),
                faceOf(queued.face(), fight),
                queued.parts(),
                queued.damage(),
                queued.growth(),
                queued.bonus(),
                queued.hits(),
                queued.echo() ? 1 : 0
            }) {
                out.add(figure);
            }
        }
    }

    private static boolean mindsTheLastPlay(Fight fight) {
        boolean minds = false;
        for (int i = 0; i < fight.size(Fight.HAND); i++) {
            minds |= fight.card(Fight.HAND, i).has(Keyword.REPEATS);
        }
        for (int i = 0; i < fight.foes.size(); i++) {
            minds |= fight.foes.get(i).has(Ability.MIMIC);
        }
        return minds;
    }

    /** A number for a card's face, which tells its upgrade and its modes apart. */
    private static int faceOf(Card face, Fight fight) {
        int mode = fight.content.cards.get(face.place()).modes().indexOf(face);
        return (face.place() * 16 + mode + 1) * 2 + (face.isUpgraded() ? 1 : 0);
    }

    @Override
    public TurnState state(ForgeRun run) {
        Fight fight = run.fight;
        if (fight == null) {
            return new TurnState(run.player.hp, 0, 0, 0, 0);
        }
        int enemyHp = 0;
        int assets = fight.shield() + fight.turn.overcharge + fight.streak + (fight.isBonusTurn() ? BONUS_TURN : 0);
        for (int i = 0; i < fight.foes.size(); i++) {
            Foe foe = fight.foes.get(i);
            enemyHp += foe.hp;
            assets -= foe.shield;
            for (int status : foe.statuses) {
                assets += status;
            }
        }
        return new TurnState(run.player.hp, enemyHp, fight.foes.size(), assets, fight.bursts);
    }

    @Override
    public List<String> killed(ForgeRun run, IntList moves) {
        ForgeRun next = run.copy();
        List<String> names = new ArrayList<>();
        for (int move : moves.toArray()) {
            next.apply(move, (kind, source, target, amount) -> {
                if (kind == ForgeEvent.KILL) {
                    names.add(Causes.nameOf(next.fight(), target));
                }
            });
        }
        return names;
    }

    @Override
    public boolean rolls(ForgeRun run, IntList moves) {
        ForgeRun next = run.copy();
        Fight fight = next.fight();
        for (int move : moves.toArray()) {
            next.apply(move, Events.NONE);
        }
        return fight.rolled;
    }
}
