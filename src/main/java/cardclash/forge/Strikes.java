package cardclash.forge;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The player's side of End Turn: Bleed, the queued cards and the bonus hit (E1 to E4, D1 to D14). */
final class Strikes {
    static final int SPLASH_FROM = 15;

    private static final int MARKED_BONUS = 5;
    private static final int POINTS_PER_HP = 5;
    private static final int BURST_CREDITS = 15;
    private static final int BURST_POINTS = 50;

    private Strikes() {}

    static boolean reachesEnemies(Card face) {
        if (face.damage.exists() || face.has(Keyword.SIPHON)) {
            return true;
        }
        for (int i = 0; i < Keyword.STATUSES.size(); i++) {
            if (face.has(Keyword.STATUSES.get(i))) {
                return true;
            }
        }
        return false;
    }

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
        List<Foe> foes = fight.foes;
        for (int i = 0; i < foes.size(); i++) {
            foes.get(i).dealtByTrigger = 0;
        }
        int damage = baseDamage(fight, queued);
        if (damage > 0) {
            landHits(fight, queued, damage, first);
        }
        int dealt = 0;
        Foe splashed = null;
        for (int i = 0; i < foes.size(); i++) {
            dealt += foes.get(i).dealtByTrigger;
            if (splashed == null && foes.get(i).dealtByTrigger >= SPLASH_FROM) {
                splashed = foes.get(i);
            }
        }
        if (fight.has(queued.face(), Keyword.LEECH)) {
            fight.heal(dealt * queued.face().number(Keyword.LEECH) / 100);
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

    static int baseDamage(Fight fight, Queued queued) {
        Figure damage = queued.face().damage;
        return damage.source().late ? damage.value(fight, 0) : queued.damage();
    }

    /** How many times the card hits each enemy that it is aimed at. */
    static int hitCount(Fight fight, Queued queued) {
        return switch (queued.face().hits) {
            case PER_TEMPO -> fight.fixedTempo;
            case PER_GLITCH -> queued.glitches();
            case PLAIN, CASCADE -> Math.max(1, fight.keyword(queued.face(), Keyword.MULTIHIT));
        };
    }

    private static void landHits(Fight fight, Queued queued, int damage, Foe first) {
        List<Foe> foes = fight.foes;
        Card face = queued.face();
        if (face.hits == Card.Hits.CASCADE) {
            int start = foes.indexOf(first);
            for (int step = 0, hit = 0; step < foes.size() && hit < Card.Hits.CASCADE_LENGTH; step++) {
                Foe foe = foes.get((start + step) % foes.size());
                if (foe.standing()) {
                    strike(fight, queued, Card.cascaded(damage, hit++), foe);
                }
            }
            return;
        }
        for (int left = hitCount(fight, queued); left > 0; left--) {
            if (fight.has(face, Keyword.AOE)) {
                for (int i = 0; i < foes.size(); i++) {
                    strike(fight, queued, damage, foes.get(i));
                }
            } else {
                strike(
                        fight,
                        queued,
                        damage,
                        face.hits == Card.Hits.PER_TEMPO ? randomFoe(fight, null) : target(fight));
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
        size += fight.fixedTempo
                + queued.bonus()
                + fight.stat(Stat.HIT_BONUS)
                + fight.stat(Stat.EXHAUST_BONUS) * fight.size(Fight.EXHAUST);
        size = Math.max(0, size - fight.total(Ability.DAMPEN));
        return inZone(fight, size * fight.stat(Stat.CARD_PERCENT) / 100);
    }

    static int echoed(Fight fight, int amount) {
        return fight.total(Ability.ECHO_JAM) > 0 ? amount : amount * fight.stat(Stat.ECHO_PERCENT) / 100;
    }

    static int inZone(Fight fight, int amount) {
        return amount * fight.stat(Stat.ZONE_DAMAGE_PERCENT) / 100;
    }

    /** D8 to D14. A hit with no {@code source} is the bonus hit or a relic's, and has no type. */
    private static void land(Fight fight, Foe foe, int size, @Nullable Queued source) {
        Wave type = source == null ? null : fight.card(source.card()).wave;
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
            hit = Math.max(0, hit - foe.number(Ability.ARMORED) - (type == null ? 0 : foe.adapted(type)));
        }
        int absorbed = Math.min(foe.shield, hit);
        foe.shield -= absorbed;
        int dealt = absorbed + removeHp(fight, foe, hit - absorbed);
        foe.dealtByTrigger += dealt;
        if (type != null) {
            foe.adapted[type.ordinal()] =
                    Math.min(Foe.MAX_ADAPTED, foe.adapted(type) + foe.number(Ability.ADAPTIVE_ARMOR));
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
        if (foe.immunity == fight.card(queued.card()).wave) {
            if (!queued.face().damage.exists()) {
                fight.emit(ForgeEvent.IMMUNE, 0, foe.key, 0);
            }
            return;
        }
        int siphoned = Math.min(foe.shield, fight.keyword(queued.face(), Keyword.SIPHON));
        foe.shield -= siphoned;
        fight.gainShield(siphoned);
        for (int i = 0; i < Keyword.STATUSES.size(); i++) {
            Keyword status = Keyword.STATUSES.get(i);
            int amount = fight.keyword(queued.face(), status);
            if (amount > 0) {
                foe.setStatus(
                        status,
                        status == Keyword.FREEZE ? 1 : Math.min(Player.MAX_FIGURE, foe.status(status) + amount));
                if (status == Keyword.BLEED) {
                    foe.bleedTicks = Foe.BLEED_TICKS;
                }
                fight.emit(ForgeEvent.STATUS, i, foe.key, amount);
            }
        }
    }

    private static void bonusHit(Fight fight) {
        boolean burst = fight.isSequenceComplete();
        int size = burst ? fight.stat(Stat.BURST_DAMAGE) : 0;
        if (fight.stat(Stat.PAIR_BONUS) > 0) {
            size += fight.stat(Stat.PAIR_BONUS) * pairsPlayed(fight);
        }
        if (burst) {
            fight.emit(ForgeEvent.BURST, 0, fight.target, size);
        }
        Foe foe = target(fight);
        if (size > 0 && foe != null) {
            land(fight, foe, inZone(fight, size), null);
        }
        if (burst) {
            fight.bursts++;
            fight.banked++;
            fight.player.addScore(BURST_POINTS);
            fight.earn(Income.BURSTS, BURST_CREDITS);
            fight.fire(Moment.BURST);
        }
    }

    private static int pairsPlayed(Fight fight) {
        int unpaired = 0;
        for (int i = 0; i < fight.size(Fight.ROW); i++) {
            unpaired ^= fight.card(Fight.ROW, i).wave.bit();
        }
        return (fight.size(Fight.ROW) - Integer.bitCount(unpaired)) / 2;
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
        fight.aimedAtRandom |= candidates.size() > 1;
        return candidates.isEmpty() ? null : fight.rng.pick(candidates);
    }
}
