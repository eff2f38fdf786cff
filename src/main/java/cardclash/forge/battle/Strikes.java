package cardclash.forge.battle;

import cardclash.forge.content.Ability;
import cardclash.forge.content.Balance;
import cardclash.forge.content.Effect;
import cardclash.forge.content.ForgeMoment;
import cardclash.forge.content.Keyword;
import cardclash.forge.content.Limits;
import cardclash.forge.content.Stat;
import cardclash.forge.content.Wave;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The player's side of End Turn: Bleed, the queued cards and the bonus hit (E1 to E4, D1 to D14). */
final class Strikes {
    private static final int MARKED_BONUS = 5;
    private static final int POINTS_PER_HP = 5;

    private static final int BURST_POINTS = 50;

    private Strikes() {}

    static void resolveAll(Fight fight) {
        fixValues(fight);
        tickBleed(fight);
        for (int i = 0; i < fight.queue.size(); i++) {
            resolve(fight, fight.queue.get(i));
        }
        fight.queue.clear();
        bonusHit(fight);
    }

    static void fixValues(Fight fight) {
        fight.addTempo(-fight.total(Ability.TEMPO_DRAIN));
        fight.fixedTempo = fight.turn.tempo;
        fight.fixedStatic = fight.player.charge;
        fight.fixedShield = fight.turn.shield;
        fight.striking = true;
        for (int i = 0; i < fight.queue.size(); i++) {
            if (fight.queue.get(i).face().has(Keyword.EMPTIES_STATIC)) {
                fight.addStatic(-fight.player.charge);
            }
        }
    }

    private static void tickBleed(Fight fight) {
        for (int i = 0; i < fight.foes.size(); i++) {
            Foe foe = fight.foes.get(i);
            if (foe.bleedTicks > 0) {
                int lost = removeHp(fight, foe, foe.status(Keyword.BLEED));
                if (--foe.bleedTicks == 0) {
                    foe.setStatus(Keyword.BLEED, 0);
                }
                fight.emit(ForgeEvent.BLEED, 0, foe.key, lost);
            }
        }
    }

    private static void resolve(Fight fight, Queued queued) {
        Foe first = target(fight);
        if (first == null) {
            return;
        }
        fight.emit(ForgeEvent.RESOLVE, queued.card(), first.key, 0);
        var foes = fight.foes;
        for (int i = 0; i < foes.size(); i++) {
            foes.get(i).dealtByTrigger = 0;
        }
        Effect attack = queued.attack();
        if (attack != null) {
            landHits(fight, queued, attack, first);
        }
        int dealt = 0;
        Foe splashed = null;
        for (int i = 0; i < foes.size(); i++) {
            dealt += foes.get(i).dealtByTrigger;
            if (splashed == null && foes.get(i).dealtByTrigger >= Stat.SPLASH_FROM) {
                splashed = foes.get(i);
            }
        }
        if (fight.has(queued.face(), Keyword.LEECH)) {
            fight.heal(Limits.percent(dealt, queued.face().number(Keyword.LEECH)));
        }
        boolean everyone = fight.has(queued.face(), Keyword.AOE);
        for (int i = 0; i < foes.size(); i++) {
            if (everyone || foes.get(i) == first) {
                afflict(fight, queued, foes.get(i));
            }
        }
        if (splashed != null && fight.stat(Stat.SPLASH) > 0) {
            for (int i = 0; i < foes.size(); i++) {
                if (foes.get(i) != splashed && foes.get(i).standing()) {
                    land(fight, foes.get(i), inZone(fight, fight.stat(Stat.SPLASH)), null);
                }
            }
        }
    }

    static int baseDamage(Fight fight, Queued queued, Effect attack) {
        return attack.late ? attack.value(fight) : queued.damage();
    }

    /** How many times the attack hits each enemy that it is aimed at. With no damage, it never does. */
    static int hitCount(Fight fight, Queued queued, Effect attack, int damage) {
        int times = attack.spent != null && attack.repeated ? queued.hits() : attack.times(fight);
        return damage + queued.growth() == 0 ? 0 : times * Math.max(1, fight.keyword(queued.face(), Keyword.MULTIHIT));
    }

    private static void landHits(Fight fight, Queued queued, Effect attack, Foe first) {
        var foes = fight.foes;
        int damage = baseDamage(fight, queued, attack);
        for (int left = hitCount(fight, queued, attack, damage); left > 0; left--) {
            if (attack.cascade) {
                cascade(fight, queued, damage, foes.indexOf(first));
            } else if (fight.has(queued.face(), Keyword.AOE)) {
                for (int i = 0; i < foes.size(); i++) {
                    strike(fight, queued, damage, foes.get(i));
                }
            } else {
                strike(fight, queued, damage, attack.random ? randomFoe(fight, null) : target(fight));
            }
        }
    }

    private static void cascade(Fight fight, Queued queued, int damage, int start) {
        var foes = fight.foes;
        for (int step = 0, hit = 0; step < foes.size() && hit < Effect.CASCADE_LENGTH; step++) {
            Foe foe = foes.get((start + step) % foes.size());
            if (foe.standing()) {
                strike(fight, queued, Effect.cascaded(damage, hit++), foe);
            }
        }
    }

    private static void strike(Fight fight, Queued queued, int damage, @Nullable Foe foe) {
        if (foe == null || !foe.standing()) {
            return;
        }
        int size = hitSize(fight, queued, damage);
        land(fight, foe, size, queued);
        Foe other = fight.has(queued.face(), Keyword.RICOCHET) ? randomFoe(fight, foe) : null;
        if (other != null) {
            land(fight, other, size / 2, queued);
        }
    }

    /** D2 to D7: the hit before its victim has a say. */
    static int hitSize(Fight fight, Queued queued, int damage) {
        int size = damage + queued.growth();
        if (queued.echo()) {
            size = echoed(fight, size);
        }
        size += fight.fixedTempo + queued.bonus() + fight.stat(Stat.HIT_BONUS);
        size = Math.max(0, size - fight.total(Ability.DAMPEN));
        return inZone(fight, Limits.percent(size, fight.stat(Stat.CARD_PERCENT)));
    }

    static int echoed(Fight fight, int amount) {
        return fight.total(Ability.ECHO_JAM) > 0 ? amount : Limits.percent(amount, fight.stat(Stat.ECHO_PERCENT));
    }

    static int inZone(Fight fight, int amount) {
        return Limits.percent(amount, fight.stat(Stat.DAMAGE_PERCENT));
    }

    /** D8 to D14. A hit with no {@code source} is the bonus hit or a relic's, and has no type. */
    private static void land(Fight fight, Foe foe, int size, @Nullable Queued source) {
        Wave type = source == null ? null : fight.card(source.card()).wave();
        if (type != null && foe.immunity == type) {
            fight.emit(ForgeEvent.IMMUNE, 0, foe.key, 0);
            return;
        }
        int hit = foe.status(Keyword.MARKED) > 0 ? size + MARKED_BONUS : size;
        if (foe.status(Keyword.VULNERABLE) > 0) {
            hit = hit * 3 / 2;
        }
        if (foe.has(Ability.PHASE_SHIFT) && fight.round % 2 == 0) {
            hit /= 2;
        }
        if (fight.stat(Stat.IGNORE_ARMOR) == 0 && (source == null || !fight.has(source.face(), Keyword.PIERCING))) {
            hit = Math.max(
                    0,
                    hit
                            - foe.number(Ability.ARMORED)
                            - EnemyMoves.guard(fight, foe)
                            - (type == null ? 0 : foe.adapted(type)));
        }
        int absorbed = Math.min(foe.shield, hit);
        foe.shield -= absorbed;
        int dealt = absorbed + removeHp(fight, foe, hit - absorbed);
        foe.dealtByTrigger += dealt;
        if (type != null && foe.has(Ability.ADAPTIVE_ARMOR)) {
            foe.setAdapted(type, Math.min(Ability.MAX_ADAPTED, foe.adapted(type) + foe.number(Ability.ADAPTIVE_ARMOR)));
        }
        fight.emit(ForgeEvent.HIT, hit, foe.key, dealt);
        hitBack(fight, foe, foe.number(Ability.THORNS));
        if (foe.standing() && !foe.frozen()) {
            hitBack(fight, foe, foe.number(Ability.COUNTER));
        }
    }

    private static void hitBack(Fight fight, Foe foe, int damage) {
        if (damage > 0) {
            fight.emit(ForgeEvent.BACKLASH, foe.key, ForgeEvent.PLAYER, damage);
            fight.takeDamage(damage);
        }
    }

    private static int removeHp(Fight fight, Foe foe, int amount) {
        int lost = Math.min(foe.hp, amount);
        foe.hp -= lost;
        fight.player.addScore(lost * POINTS_PER_HP);
        return lost;
    }

    private static void afflict(Fight fight, Queued queued, Foe foe) {
        if (!foe.standing()) {
            return;
        }
        if (foe.immunity == fight.card(queued.card()).wave()) {
            if (queued.attack() == null) {
                fight.emit(ForgeEvent.IMMUNE, 0, foe.key, 0);
            }
            return;
        }
        for (int left = queued.parts(); left != 0; left &= left - 1) {
            Effect strike = queued.face().strike(Integer.numberOfTrailingZeros(left));
            if (strike.word instanceof Keyword keyword && !fight.silences(queued.face())) {
                afflict(fight, foe, keyword, strike.value(fight));
            }
        }
    }

    private static void afflict(Fight fight, Foe foe, Keyword keyword, int amount) {
        if (keyword == Keyword.SIPHON) {
            int siphoned = Math.min(foe.shield, amount);
            foe.shield -= siphoned;
            fight.gainShield(siphoned);
        } else if (amount > 0) {
            foe.setStatus(keyword, keyword == Keyword.FREEZE ? 1 : Limits.figure(foe.status(keyword) + amount));
            if (keyword == Keyword.BLEED) {
                foe.bleedTicks = Foe.BLEED_TICKS;
            }
            fight.emit(ForgeEvent.STATUS, Keyword.STATUSES.indexOf(keyword), foe.key, amount);
        }
    }

    private static void bonusHit(Fight fight) {
        boolean burst = fight.isSequenceComplete();
        int burstDamage = burst ? fight.burstDamage() : 0;
        int size = burstDamage + fight.stat(Stat.END_DAMAGE) + fight.turn.extraDamage;
        fight.turn.extraDamage = 0;
        fight.striking = false;
        if (burst) {
            fight.emit(ForgeEvent.BURST, 0, fight.target, size);
        }
        Foe foe = target(fight);
        if (size > 0 && foe != null) {
            land(fight, foe, inZone(fight, size), null);
        }
        for (int i = 0; burstDamage > 0 && fight.stat(Stat.BURST_ALL) > 0 && i < fight.foes.size(); i++) {
            Foe other = fight.foes.get(i);
            if (other != foe && other.standing()) {
                land(fight, other, inZone(fight, burstDamage), null);
            }
        }
        fight.streak = burst ? fight.streak + 1 : 0;
        if (burst) {
            fight.bursts++;
            fight.banked++;
            fight.player.addScore(BURST_POINTS);
            fight.earn(Income.BURSTS, fight.content.number(Balance.BURST_CREDITS));
            fight.fire(ForgeMoment.BURST);
        }
    }

    /** The target, which passes to the leftmost standing enemy once it is down. Null if nobody stands. */
    static @Nullable Foe target(Fight fight) {
        Foe leftmost = null;
        for (int i = fight.foes.size() - 1; i >= 0; i--) {
            Foe foe = fight.foes.get(i);
            if (foe.standing()) {
                if (foe.key == fight.target) {
                    return foe;
                }
                leftmost = foe;
            }
        }
        if (leftmost != null) {
            fight.target = leftmost.key;
        }
        return leftmost;
    }

    private static @Nullable Foe randomFoe(Fight fight, @Nullable Foe except) {
        List<Foe> candidates = new ArrayList<>();
        for (Foe foe : fight.foes) {
            if (foe.standing() && foe != except) {
                candidates.add(foe);
            }
        }
        fight.rolled |= candidates.size() > 1;
        return candidates.isEmpty() ? null : fight.rng.pick(candidates);
    }
}
