package cardclash.auto.battle;

import cardclash.auto.content.BattleMoment;
import cardclash.auto.content.Clause;
import cardclash.auto.content.Limits;
import cardclash.auto.content.Source;
import cardclash.auto.content.Stat;
import cardclash.auto.content.Status;
import cardclash.auto.content.Step;
import java.util.List;

/** Damage and healing. */
final class Hits {
    private static final int FOG = 2;

    /** Far above the limit, but low enough that no multiplier or percentage can overflow. */
    private static final int HUGE = 1_000_000;

    private static final Shape PLAIN = new Shape();

    /** What a hit's clauses come to. */
    private static final class Shape {
        boolean misses;
        boolean crits;
        int added;
        int multiplier = 1;
        int steal;
        boolean steals;

        void take(Battle battle, List<Clause> clauses) {
            for (int i = 0; i < clauses.size(); i++) {
                Clause clause = clauses.get(i);
                if (!clause.kind().shapesHits() || !battle.holds(clause.condition())) {
                    continue;
                }
                switch (clause.kind()) {
                    case ADD -> added += battle.value(clause.amount());
                    case MUL ->
                        multiplier = Math.min(Limits.FIGURE, multiplier * Math.max(0, battle.value(clause.amount())));
                    case CRIT -> crits = true;
                    case STEAL -> {
                        steals = true;
                        steal = Limits.bounded(steal + clause.amount().plain());
                    }
                    default -> misses = true;
                }
            }
        }
    }

    private Hits() {}

    static void hit(Battle battle, Step step, int amount) {
        Act act = battle.act;
        Fighter me = act.caster;
        Fighter foe = me.foe;
        Shape shape = shape(battle, step);
        boolean crit = !shape.misses && (shape.crits || rolls(battle, me, Stat.CRIT_CHANCE) || me.spend(Status.CRIT));
        if (shape.misses || dodges(battle, foe)) {
            act.misses++;
            battle.emit(AutoEvent.MISS, foe, 0);
            if (!shape.misses) {
                foe.dodgedFor = battle.active == foe ? 2 : 1;
                battle.fire(foe, BattleMoment.DODGE, 0);
            }
            return;
        }
        int dealt = afterDefences(battle, foe, force(battle, me, amount, shape, crit));
        act.hits++;
        land(battle, me, dealt, crit);
        if (dealt > 0) {
            act.dealt += dealt;
            me.dealtTurn += dealt;
            me.lastHit = dealt;
            battle.biggestHit = me == battle.player ? Math.max(battle.biggestHit, dealt) : battle.biggestHit;
            int share = shape.steal
                    + battle.stat(me, Stat.LIFESTEAL_SHARE)
                    + (!shape.steals && me.spend(Status.LIFESTEAL) ? 100 : 0);
            if (dealt * share >= 100) {
                heal(battle, me, dealt * share / 100);
            }
            if (foe.spend(Status.BLEED)) {
                Source outer = act.source;
                act.source = Status.BLEED;
                plain(battle, foe, battle.limits().bleedDamage());
                act.source = outer;
            }
        }
        battle.fire(me, BattleMoment.HIT, dealt);
        if (crit) {
            battle.fire(me, BattleMoment.CRIT, dealt);
        }
    }

    private static Shape shape(Battle battle, Step step) {
        Act act = battle.act;
        if (!step.shaped && act.gifts.length == 0 && (act.card == null || act.card.card.script.clauses.isEmpty())) {
            return PLAIN;
        }
        Shape shape = new Shape();
        shape.take(battle, step.clauses);
        if (act.card != null) {
            shape.take(battle, act.card.card.script.clauses);
        }
        for (Gift gift : act.gifts) {
            shape.take(battle, gift.script().clauses);
        }
        return shape;
    }

    private static boolean dodges(Battle battle, Fighter foe) {
        return foe.spend(Status.EVADE) || rolls(battle, foe, Stat.DODGE_CHANCE) || foe.spend(Status.DODGE);
    }

    private static boolean rolls(Battle battle, Fighter fighter, Stat chance) {
        int percent = battle.stat(fighter, chance);
        return percent > 0 && battle.rng.chance(percent);
    }

    /** Steps 4 to 6: the hit before its victim's defences. */
    private static int force(Battle battle, Fighter me, int amount, Shape shape, boolean crit) {
        int d = (battle.stat(me, Stat.HALVE_HITS) > 0 ? amount / 2 : amount)
                + shape.added
                + me.status(Status.STRENGTH)
                + me.status(Status.MIGHT)
                + me.foe.status(Status.SHOCK)
                - (me.has(Status.WEAK) ? 1 : 0);
        for (int i = 0; me.isModified(Stat.HITS) && i < me.modifiers.size(); i++) {
            int bonus = battle.read(me, me.modifiers.get(i), Stat.HITS, 0);
            d += bonus;
            if (bonus != 0) {
                battle.emitFrom(me.modifiers.get(i).bearer(), AutoEvent.BONUS, me.foe, bonus);
            }
        }
        d = Math.max(0, Math.min(HUGE, d)) * shape.multiplier * (crit ? 2 : 1);
        d = Math.min(HUGE, d) * percent(battle, me, Stat.HIT_PERCENT) / 100;
        return me.has(Status.FROZEN) ? 0 : inFog(battle, Math.min(Limits.FIGURE, d));
    }

    private static int percent(Battle battle, Fighter fighter, Stat change) {
        return Math.max(0, 100 + battle.stat(fighter, change));
    }

    private static int inFog(Battle battle, int damage) {
        return battle.player.has(Status.FOG) || battle.enemy.has(Status.FOG) ? Math.max(0, damage - FOG) : damage;
    }

    private static int afterDefences(Battle battle, Fighter foe, int force) {
        int d = force;
        if (d > 0 && foe.has(Status.THICK_SKIN)) {
            d = d <= foe.status(Status.THICK_SKIN) ? 1 : d;
            foe.spend(Status.THICK_SKIN);
        }
        return afterImmunity(battle, foe, foe.has(Status.STONE) ? Math.min(1, d) : d);
    }

    private static int afterImmunity(Battle battle, Fighter victim, int damage) {
        return damage <= battle.stat(victim, Stat.IMMUNE) ? 0 : damage;
    }

    /** Step 8. */
    private static void land(Battle battle, Fighter me, int dealt, boolean crit) {
        Fighter foe = me.foe;
        int bite = battle.lowest(me, Stat.DEVOUR, 0);
        boolean wards = battle.stat(me, Stat.WARD) > 0;
        if (bite == 0 && !wards) {
            int absorbed = Math.min(dealt, foe.status(Status.ARMOR));
            foe.set(Status.ARMOR, foe.status(Status.ARMOR) - absorbed);
            loseHp(battle, foe, dealt - absorbed);
        }
        battle.emit(crit ? AutoEvent.CRIT : AutoEvent.HIT, foe, dealt);
        if (wards) {
            Steps.give(battle, me, Status.ARMOR, dealt);
        } else if (bite > 0) {
            int bites = (me.meter + dealt) / bite;
            me.meter = (me.meter + dealt) % bite;
            CardPlays.trashFromDeck(battle, foe, bites);
        }
    }

    static void plain(Battle battle, Fighter victim, int amount) {
        int damage = afterImmunity(battle, victim, inFog(battle, Math.max(0, amount)));
        loseHp(battle, victim, damage);
        battle.emit(AutoEvent.DAMAGE, victim, damage);
    }

    private static void loseHp(Battle battle, Fighter victim, int amount) {
        if (amount > 0) {
            victim.hp = Math.max(-Limits.FIGURE, victim.hp - amount);
            victim.hurtTurn++;
            victim.hurtBattle++;
            battle.fire(victim, BattleMoment.HURT, amount);
            battle.fire(victim.foe, BattleMoment.FOE_HURT, amount);
        }
    }

    static void heal(Battle battle, Fighter patient, int amount) {
        int healing = Math.min(
                Limits.FIGURE,
                (amount + battle.stat(patient, Stat.HEALS)) * percent(battle, patient, Stat.HEAL_PERCENT) / 100);
        if (healing <= 0) {
            return;
        }
        if (battle.stat(patient, Stat.HEAL_TO_DAMAGE) > 0) {
            plain(battle, patient.foe, healing);
            return;
        }
        patient.hp = Math.min(Limits.FIGURE, patient.hp + healing);
        patient.lastHeal = battle.act.triggered ? patient.lastHeal : healing;
        battle.emit(AutoEvent.HEAL, patient, healing);
        battle.fire(patient, BattleMoment.HEAL, 0);
    }
}
