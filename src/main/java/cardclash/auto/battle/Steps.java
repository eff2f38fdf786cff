package cardclash.auto.battle;

import cardclash.auto.content.Limits;
import cardclash.auto.content.Script;
import cardclash.auto.content.Source;
import cardclash.auto.content.Stat;
import cardclash.auto.content.Status;
import cardclash.auto.content.Step;
import cardclash.core.rule.Repeat;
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
        for (int i = 0; i < script.steps.size() && !battle.over; i++) {
            Step step = script.steps.get(i);
            if (step.trigger == null) {
                Step chosen = chosen(battle, step);
                if (chosen != null) {
                    run(
                            battle,
                            chosen,
                            own != null && own.isRaised() ? own.level(chosen) : 0,
                            own != null && chosen.grows ? own.extraTimes : 0);
                }
            } else if (battle.goesOn() && battle.act.caster.makeRoomForPower()) {
                battle.act.caster.install(step, battle.act.source);
                battle.emit(AutoEvent.POWER, battle.act.caster, 0);
            }
        }
    }

    /** The step if its condition holds, or else the first after an "else" whose condition does. */
    static @Nullable Step chosen(Battle battle, Step first) {
        Step step = battle.goesOn() ? first : null;
        while (step != null && !battle.holds(step.condition)) {
            step = step.otherwise;
        }
        return step;
    }

    static void run(Battle battle, Step step, int level, int extraTimes) {

        int times = Math.min(Repeat.MOST, (step.times == null ? 1 : battle.value(step.times)) + extraTimes);
        for (int i = 0; i < times && battle.goesOn(); i++) {
            applyOnce(battle, step, step.faded(Limits.bounded(step.value(battle.scene) + level), battle.fightsWon));
            // A trigger is itself being taken from the queue, which is checked once it is empty.
            if (!battle.act.triggered) {
                battle.settle();
            }
        }
    }

    private static void applyOnce(Battle battle, Step step, int amount) {
        Act act = battle.act;
        Fighter target = step.onFoe ? act.caster.foe : act.caster;
        switch (step.effect) {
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
                target.hp = Math.max(1, Limits.bounded(amount * battle.hpTimes));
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
        if (act.card != null && target == act.caster && battle.stat(act.caster, Stat.PLAY_AS_PASSES) > 0) {
            act.passes += act.pass == 0 ? amount : 0;
        } else {
            target.plays = Math.max(0, Math.min(Limits.FIGURE, target.plays + amount));
            battle.emit(AutoEvent.PLAYS, target, amount);
        }
    }

    static void give(Battle battle, Fighter target, Status status, int amount) {
        Fighter giver = battle.act.caster;
        if (status == Status.STUN && amount > 0 && !target.canBeStunned()) {
            return;
        }
        Status given = status == Status.ARMOR && amount > 0 && battle.stat(target, Stat.ARMOR_TO_STRENGTH) > 0
                ? Status.STRENGTH
                : status;
        boolean doubled = target != giver
                && amount > 0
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
            if (gift.script() == script && gift.source().equals(source)) {
                return;
            }
        }
        target.pending.add(new Gift(script, source));
        battle.emit(AutoEvent.NEXT, target, 0);
    }
}
