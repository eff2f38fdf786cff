package cardclash.forge.battle;

import static cardclash.forge.battle.Fight.DISCARD;
import static cardclash.forge.battle.Fight.HAND;

import cardclash.core.data.IntList;
import cardclash.forge.content.Ability;
import cardclash.forge.content.Balance;
import cardclash.forge.content.Card;
import cardclash.forge.content.Content;
import cardclash.forge.content.Keyword;
import cardclash.forge.content.Limits;
import cardclash.forge.content.Stance;
import cardclash.forge.content.Wave;
import java.util.List;
import java.util.Objects;

/** Everything that enemies do: dying, acting, getting ready and hexing (E5, E6, S7, S8, A1 to A7). */
final class EnemyPhase {
    private static final int KILL_POINTS = 25;

    private EnemyPhase() {}

    static void settleDeaths(Fight fight) {
        var foes = fight.foes;
        for (int i = 0; i < foes.size(); ) {
            Foe foe = foes.get(i);
            Ability.Use split = foe.stance.find(Ability.SPLIT, fight.floor);
            if (split != null && foe.wounded()) {
                fight.emit(ForgeEvent.SPLIT, 0, foe.key, 0);
                foes.set(i, spawn(fight, split));
                foes.add(i + 1, spawn(fight, split));
                i += 2;
            } else if (foe.standing()) {
                i++;
            } else if (foe.rebootsLeft() > 0) {
                foe.reboots++;
                foe.hp = Math.min(foe.maxHp, fight.enemyHp(foe.number(Ability.REBOOT)));
                fight.emit(ForgeEvent.REBOOT, 0, foe.key, foe.hp);
                i++;
            } else {
                kill(fight, foe);
                foes.remove(i);
            }
        }
        Strikes.target(fight);
    }

    private static Foe spawn(Fight fight, Ability.Use split) {
        Foe spawned = fight.newFoe(Objects.requireNonNull(split.spawn()));
        spawned.waiting = true;
        return spawned;
    }

    private static void kill(Fight fight, Foe foe) {
        Content content = fight.content;
        fight.player.addScore(KILL_POINTS);
        fight.emit(ForgeEvent.KILL, 0, foe.key, 0);
        fight.earn(
                Income.KILLS,
                content.number(Balance.KILL_CREDITS) + content.number(Balance.KILL_CREDITS_PER_FLOOR) * fight.floor);
        useAll(fight, foe, Ability.Kind.DEATH);
        for (int i = 0; i < fight.foes.size(); i++) {
            if (fight.foes.get(i).has(Ability.HEAL_ON_KILL)) {
                heal(fight, fight.foes.get(i), foe.maxHp / 2);
            }
        }
    }

    /** Stops if the player falls. Most defeats come here, where unwinding by {@link Fallen} would slow every search. */
    static void act(Fight fight) {
        fight.lastAttacks = 0;
        for (int i = 0; i < fight.foes.size(); i++) {
            Foe foe = fight.foes.get(i);
            if (foe.frozen()) {
                foe.setStatus(Keyword.FREEZE, 0);
                fight.emit(ForgeEvent.THAW, 0, foe.key, 0);
                foe.loseMove();
            } else if (!foe.waiting) {
                foe.acted = true;
                EnemyMoves.make(fight, foe);
                foe.moveOn();
                if (fight.player.hp == 0) {
                    return;
                }
                useAll(fight, foe, Ability.Kind.UPKEEP);
            }
        }
    }

    /** What enemies learn from the turn that is being cleared away. */
    static void observe(Fight fight) {
        int plays = fight.size(Fight.ROW);
        for (int i = 0; i < fight.foes.size(); i++) {
            Foe foe = fight.foes.get(i);
            foe.waiting = false;
            if (plays > 0 && foe.has(Ability.MIMIC)) {
                foe.attuned = fight.card(Fight.ROW, plays - 1).wave();
            }
            if (plays >= Ability.DEVOUR_PLAYS && foe.has(Ability.DEVOUR_TIME)) {
                announce(fight, foe, Ability.DEVOUR_TIME);
                foe.gorged = true;
                Shields.giveTo(fight, foe, foe.number(Ability.DEVOUR_TIME));
            }
        }
    }

    static void getReady(Fight fight) {
        for (int i = 0; i < fight.foes.size(); i++) {
            Foe foe = fight.foes.get(i);
            advancePhase(fight, foe);
            if (foe.has(Ability.IMMUNE)) {
                foe.immunity = Wave.roll(fight.rng);
            } else if (foe.has(Ability.IMMUNE_TO_DECK)) {
                foe.immunity = commonestWave(fight.player.deck);
            }
            if (!foe.stance.isPattern()) {
                rollMove(fight, foe);
            }
        }
    }

    private static void rollMove(Fight fight, Foe foe) {
        List<Stance.Move> moves = foe.stance.moves();
        int roll = moves.size() == 1 ? 0 : fight.rng.below(foe.stance.chances());
        for (foe.move = 0;
                foe.move < moves.size() - 1 && roll >= moves.get(foe.move).chance();
                foe.move++) {
            roll -= moves.get(foe.move).chance();
        }
    }

    private static void advancePhase(Fight fight, Foe foe) {
        List<Stance> stances = foe.enemy.stances();
        for (int i = stances.size() - 1; stances.get(i) != foe.stance; i--) {
            if (foe.hp * 100 <= stances.get(i).percent() * foe.maxHp) {
                foe.stance = stances.get(i);
                foe.move = 0;
                foe.immunity = null;
                foe.attuned = foe.has(Ability.MIMIC) ? foe.attuned : null;
                fight.emit(ForgeEvent.PHASE, 0, foe.key, i + 1);
                return;
            }
        }
    }

    static void hex(Fight fight) {
        for (int i = 0; i < fight.foes.size(); i++) {
            Foe foe = fight.foes.get(i);
            if (foe.acted) {
                foe.acted = false;
                useAll(fight, foe, Ability.Kind.HEX);
            }
        }
    }

    private static void useAll(Fight fight, Foe foe, Ability.Kind kind) {
        if (!foe.stance.hasAny(kind)) {
            return;
        }
        List<Ability.Use> uses = foe.stance.abilities();
        for (int i = 0; i < uses.size(); i++) {
            Ability.Use use = uses.get(i);
            if (use.ability().kind() == kind && fight.floor >= use.fromFloor() && use.isDue(fight.round)) {
                use(fight, foe, use);
            }
        }
    }

    private static void use(Fight fight, Foe foe, Ability.Use use) {
        Ability ability = use.ability();
        if (ability == Ability.REBOOT || ability == Ability.HEAL_ON_KILL) {
            return; // Neither is set off by its owner's last death.
        }
        int number = foe.number(ability);
        announce(fight, foe, ability);
        switch (ability) {
            case ENRAGE -> foe.rage = Limits.figure(foe.rage + number);
            case REGEN -> heal(fight, foe, number);
            case MEND -> healAll(fight, number);
            case SHIELD_ALLIES -> {
                for (Foe other : fight.foes) {
                    if (other != foe) {
                        Shields.giveTo(fight, other, number);
                    }
                }
            }
            case STATIC_PULSE, DEATH_STATIC -> fight.addStatic(number);
            case INJECT, DEATH_GLITCH -> Drawing.createGlitches(fight, DISCARD, number);
            case INFECT -> Drawing.create(fight, Objects.requireNonNull(use.junk()), DISCARD);
            case CURSE_HAND -> Drawing.create(fight, Objects.requireNonNull(use.junk()), HAND);
            case OVERWRITE -> {
                for (int i = 0; i < number; i++) {
                    overwrite(fight);
                }
            }
            case SCRAMBLE ->
                fight.sequence = fight.sequence.locked(fight.rng.below(fight.sequence.length()), scarcestWave(fight));
            default -> throw new IllegalStateException(ability.title() + " is not an action");
        }
    }

    private static void announce(Fight fight, Foe foe, Ability ability) {
        fight.emit(ForgeEvent.ABILITY, foe.key, foe.key, ability.ordinal());
    }

    private static void overwrite(Fight fight) {
        IntList places = new IntList();
        for (int i = 0; i < fight.size(HAND); i++) {
            if (!fight.card(HAND, i).isJunk()) {
                places.add(i);
            }
        }
        if (!places.isEmpty() && Drawing.canCreate(fight)) {
            int glitch = fight.piles.cards();
            fight.piles.move(HAND, places.get(fight.rng.below(places.size())), DISCARD);
            Drawing.createGlitches(fight, HAND, 1);
            Drawing.greet(fight, glitch);
        }
    }

    private static Wave commonestWave(List<Card> deck) {
        int[] counts = new int[Wave.ALL.size()];
        for (Card card : deck) {
            counts[card.wave().ordinal()] += card.isJunk() ? 0 : 1;
        }
        return highest(counts);
    }

    private static Wave scarcestWave(Fight fight) {
        int[] shortfall = new int[Wave.ALL.size()];
        for (int i = 0; i < fight.size(HAND); i++) {
            shortfall[fight.card(HAND, i).wave().ordinal()]--;
        }
        return highest(shortfall);
    }

    private static Wave highest(int[] byWave) {
        int best = 0;
        for (int i = 1; i < Wave.FORMS; i++) {
            if (byWave[i] > byWave[best]) {
                best = i;
            }
        }
        return Wave.ALL.get(best);
    }

    static void healAll(Fight fight, int amount) {
        for (int i = 0; i < fight.foes.size(); i++) {
            heal(fight, fight.foes.get(i), amount);
        }
    }

    static void heal(Fight fight, Foe foe, int amount) {
        int healed = Math.min(amount, foe.maxHp - foe.hp);
        if (healed > 0 && foe.standing()) {
            foe.hp += healed;
            fight.emit(ForgeEvent.HEAL, 0, foe.key, healed);
        }
    }
}
