package cardclash.auto;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Carries out effects. */
final class Steps {
    private static final List<Status> RANDOM_BUFFS = List.of(Status.STRENGTH, Status.CRIT, Status.DODGE, Status.REGEN);
    private static final List<Status> RANDOM_DEBUFFS =
            List.of(Status.BLEED, Status.BURN, Status.TOXIC, Status.CHILL, Status.SHOCK);

    private Steps() {}

    /** Runs a script's parts in order. {@code own} is the card whose upgrades and growth count, if the script is its own. */
    static void runAll(Battle battle, Script script, @Nullable BattleCard own) {
        for (int i = 0; i < script.parts.size() && !battle.over; i++) {
            Step step = script.parts.get(i).step();
            Power power = script.parts.get(i).power();
            if (step != null) {
                run(battle, step, own == null ? 0 : own.level(step), own != null && step.grows ? own.extraTimes : 0);
            } else if (power != null && battle.act.caster.makeRoomForPower()) {
                battle.act.caster.install(power, battle.act.source);
                battle.emit(AutoEvent.POWER, battle.act.caster, 0);
            }
        }
    }

    static void run(Battle battle, Step step, int level, int extraTimes) {
        if (step.condition != null && !step.condition.holds(battle)) {
            if (step.otherwise != null) {
                run(battle, step.otherwise, 0, 0);
            }
            return;
        }
        int times = Math.min(Limits.REPEATS, (step.times == null ? 1 : step.times.value(battle, 0)) + extraTimes);
        for (int i = 0; i < times && !battle.over; i++) {
            applyOnce(battle, step, step.amount.value(battle, level));
            // A trigger is itself being taken from the queue, which is checked once it is empty.
            if (!battle.act.triggered) {
                battle.settle();
            }
        }
    }

    private static void applyOnce(Battle battle, Step step, int amount) {
        Act act = battle.act;
        Fighter target = step.onFoe ? act.caster.foe : act.caster;
        switch (step.verb) {
            case DMG -> {
                if (step.onFoe && !act.triggered) {
                    Hits.hit(battle, step, amount);
                } else {
                    Hits.plain(battle, target, amount);
                }
            }
            case HEAL -> Hits.heal(battle, target, amount);
            case PLAY -> addPlays(battle, target, amount);
            case STATUS -> give(battle, target, step.status, amount);
            case SET -> change(battle, target, step.status, amount);
            case SET_HP -> {
                int before = target.hp;
                target.hp = Math.max(1, amount);
                battle.emit(AutoEvent.HP_SET, target, target.hp - before);
            }
            case TRASH -> CardPlays.trashFromDeck(battle, target, amount);
            case CREATE -> Arranging.create(battle, target, battle.content.card(step.cardId), amount);
            case RANDOM_BUFF -> give(battle, target, battle.rng.pick(RANDOM_BUFFS), amount);
            case RANDOM_DEBUFF -> give(battle, target, battle.rng.pick(RANDOM_DEBUFFS), amount);
            case CLEANSE -> {
                for (Status status : Status.ALL) {
                    change(battle, target, status, 0);
                }
            }
            case SHUFFLE -> Arranging.reshuffle(battle, target);
            case END -> target.turnEnded = true;
            case NEXT -> ready(battle, target, Objects.requireNonNull(step.gift));
            case CAST -> Casts.cast(battle, step.cast);
        }
    }

    private static void addPlays(Battle battle, Fighter target, int amount) {
        Act act = battle.act;
        if (act.card != null && battle.stat(act.caster, Stat.PLAY_AS_PASSES) > 0) {
            act.passes += act.pass == 0 ? amount : 0;
        } else {
            target.plays = Math.max(0, Math.min(Limits.FIGURE, target.plays + amount));
            battle.emit(AutoEvent.PLAYS, target, amount);
        }
    }

    static void give(Battle battle, Fighter target, Status status, int amount) {
        Fighter giver = battle.act.caster;
        if (status == Status.STUN && !target.canBeStunned()) {
            return;
        }
        Status given =
                status == Status.ARMOR && battle.stat(target, Stat.ARMOR_TO_STRENGTH) > 0 ? Status.STRENGTH : status;
        boolean doubled = target != giver
                && (status == Status.BURN || status == Status.BLEED)
                && battle.stat(giver, status == Status.BURN ? Stat.DOUBLE_BURN : Stat.DOUBLE_BLEED) > 0;
        change(battle, target, given, target.status(given) + (doubled ? 2 * amount : amount));
    }

    static void change(Battle battle, Fighter target, Status status, int stacks) {
        int before = target.status(status);
        target.set(status, stacks);
        battle.keepBurning(target);
        if (target.status(status) != before) {
            battle.changedStatus = status;
            battle.emit(AutoEvent.STATUS, target, target.status(status) - before);
        }
    }

    private static void ready(Battle battle, Fighter target, Script script) {
        Source source = battle.act.source;
        for (Gift gift : target.pending) {
            if (gift.source().equals(source)) {
                return;
            }
        }
        target.pending.add(new Gift(script, source));
        battle.emit(AutoEvent.NEXT, target, 0);
    }
}
