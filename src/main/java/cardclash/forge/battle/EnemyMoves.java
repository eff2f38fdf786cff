package cardclash.forge.battle;

import cardclash.forge.content.Ability;
import cardclash.forge.content.Keyword;
import cardclash.forge.content.Limits;
import cardclash.forge.content.MoveKind;
import cardclash.forge.content.Stance;
import cardclash.forge.content.Stat;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An enemy's move: what it comes to, and making it. */
final class EnemyMoves {
    private EnemyMoves() {}

    /** Leaves it to the caller to see whether the player fell. */
    static void make(Fight fight, Foe foe) {
        Stance.Move move = foe.nextMove();
        MoveKind kind = move.kind();
        if (kind == MoveKind.ATTACK) {
            attack(fight, foe, size(fight, foe, move));
            return;
        }
        if (kind == MoveKind.SHIELD) {
            Shields.giveTo(fight, foe, move.value());
            return;
        }
        int number = fight.scaling.of(move);
        fight.emit(ForgeEvent.MOVE, kind.ordinal(), foe.key, number);
        switch (kind) {
            case HEX -> fight.hurt(number);
            case REPAIR -> EnemyPhase.healAll(fight, number);
            case RALLY -> {
                for (Foe ally : fight.foes) {
                    ally.rage = Limits.figure(ally.rage + number);
                }
            }
            default -> {}
        }
    }

    private static void attack(Fight fight, Foe foe, int attack) {
        foe.gorged = false;
        fight.lastAttacks = Math.min(Limits.MAX_FIGURE, fight.lastAttacks + attack);
        fight.emit(ForgeEvent.ATTACK, foe.key, ForgeEvent.PLAYER, attack);
        int lost = fight.absorb(attack);
        if (fight.player.hp > 0 && foe.has(Ability.VAMPIRIC)) {
            EnemyPhase.heal(fight, foe, (lost * foe.number(Ability.VAMPIRIC) + 99) / 100);
        }
    }

    /** What its guard takes off each hit this turn. */
    static int guard(Fight fight, Foe foe) {
        Stance.Move move = foe.nextMove();
        return move.kind() == MoveKind.GUARD && !foe.frozen() ? fight.scaling.of(move) : 0;
    }

    static Intent intent(Fight fight, Foe foe) {
        Stance.Move move = foe.nextMove();
        Ability.Use compile = foe.stance.find(Ability.COMPILE, fight.floor);
        Stance.Move attack = move;
        for (int i = 0;
                attack.kind() != MoveKind.ATTACK && i < foe.stance.moves().size();
                i++) {
            attack = foe.stance.moves().get(i);
        }
        return new Intent(
                move.kind(),
                size(fight, foe, move),
                attack.kind() == MoveKind.ATTACK ? fight.scaling.of(attack) : 0,
                foe.frozen(),
                compile != null && compile.isDue(fight.round + 1),
                woundUp(fight, foe));
    }

    private static Intent.@Nullable Coming woundUp(Fight fight, Foe foe) {
        List<Stance.Move> moves = foe.stance.moves();
        for (int ahead = 1; foe.stance.isPattern() && ahead < moves.size(); ahead++) {
            Stance.Move move = moves.get((foe.move + ahead) % moves.size());
            if (move.kind() == MoveKind.HEX
                    || (move.kind() != MoveKind.WIND_UP && foe.nextMove().kind() == MoveKind.WIND_UP)) {
                return new Intent.Coming(move.kind(), size(fight, foe, move), ahead);
            }
        }
        return null;
    }

    private static int size(Fight fight, Foe foe, Stance.Move move) {
        int number = fight.scaling.of(move);
        if (move.kind() != MoveKind.ATTACK) {
            return move.kind() == MoveKind.SHIELD ? Shields.inZone(fight, number) : number;
        }
        if (foe.has(Ability.FRENZY) && foe.wounded()) {
            number = (number * 3 + 1) / 2;
        }
        number = Math.max(0, number + attackBonus(fight, foe));
        if (foe.status(Keyword.WEAK) > 0) {
            number = number * 3 / 4;
        }
        return Strikes.inZone(fight, Limits.percent(number, fight.stat(Stat.ENEMY_PERCENT)));
    }

    private static int attackBonus(Fight fight, Foe foe) {
        int bonus = foe.rage + fight.stat(Stat.ENEMY_ATTACK) + (foe.gorged ? Ability.DEVOUR_ATTACK : 0);
        bonus += fight.total(Ability.EMPOWER) - (foe.standing() ? foe.number(Ability.EMPOWER) : 0);
        Ability.Use compile = foe.stance.find(Ability.COMPILE, fight.floor);
        if (compile != null && compile.isDue(fight.round)) {
            bonus += compile.number();
        }
        if (foe.attuned != null && (fight.turn.types & foe.attuned.bit()) != 0) {
            bonus += foe.number(Ability.MIMIC);
        }
        return foe.has(Ability.GLITCH_HUNGER)
                ? bonus + foe.number(Ability.GLITCH_HUNGER) * glitchesInPlay(fight)
                : bonus;
    }

    private static int glitchesInPlay(Fight fight) {
        int count = 0;
        for (int pile = Fight.DRAW; pile <= Fight.DISCARD; pile++) {
            count += fight.glitchesIn(pile);
        }
        return Limits.figure(count);
    }
}
