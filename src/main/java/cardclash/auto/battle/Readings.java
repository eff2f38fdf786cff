package cardclash.auto.battle;

import cardclash.auto.content.Colour;
import cardclash.auto.content.Keyword;
import cardclash.auto.content.Reading;
import cardclash.auto.content.Scene;
import cardclash.auto.content.Situation;
import cardclash.auto.content.Stat;
import cardclash.auto.content.Status;

/** What rules read of a battle, from the side of whoever is acting. */
final class Readings implements Scene {
    private final Battle battle;

    Readings(Battle battle) {
        this.battle = battle;
    }

    private Fighter side(boolean foe) {
        return foe ? battle.act.caster.foe : battle.act.caster;
    }

    @Override
    public int roll(int low, int high) {
        return battle.stat(battle.act.caster, Stat.MAX_ROLLS) > 0 ? high : battle.rng.between(low, high);
    }

    @Override
    public int read(Reading reading, boolean foe) {
        Act act = battle.act;
        Fighter of = side(foe);
        return switch (reading) {
            case HP -> Math.max(0, of.hp) / battle.hpTimes;
            case MAX_HP -> of.maxHp / battle.hpTimes;
            case MISSING_HP -> Math.max(0, of.maxHp - of.hp) / battle.hpTimes;
            case EXCESS_HP -> Math.max(0, of.hp - of.maxHp);
            case BUFFS -> of.buffs();
            case PLAYED_TURN -> of.playedTurn;
            case PLAYED_BATTLE -> of.playedBattle;
            case DECK -> of.deckSize();
            case DISCARDS -> of.size(Fighter.DISCARD);
            case TRASHED -> of.size(Fighter.TRASH);
            case SHUFFLES -> of.shuffles;
            case LAST_HEAL -> of.lastHeal;
            case LAST_HIT -> of.lastHit;
            case DEALT_LAST_TURN -> of.dealtLastTurn;
            case HURT_TURN -> of.hurtTurn;
            case HURT_BATTLE -> of.hurtBattle;
            case HURT_STREAK -> of.hurtStreak;
            case DODGED -> of.dodgedFor > 0 ? 1 : 0;
            case OWN_TURN -> battle.active == of ? 1 : 0;
            case ROUND -> battle.round;
            case N -> battle.fightsWon;
            case FAMILY -> act.subject == null ? 0 : of.family(act.subject.card);
            case FIRE_CARD -> act.subject != null && act.subject.card.script.has(Keyword.FIRE) ? 1 : 0;
            case DEALT, LOST -> act.dealt;
            case HITS -> act.hits;
            case MISSES -> act.misses;
        };
    }

    @Override
    public int stacks(Status status, boolean foe) {
        return side(foe).status(status);
    }

    @Override
    public int cards(Colour colour, boolean foe) {
        return side(foe).countColour(colour);
    }

    @Override
    public int buildCards() {
        return battle.act.caster.buildCards(battle.asked == null ? battle.act.source : battle.asked);
    }

    @Override
    public boolean holds(Situation situation, boolean foe, Colour colour) {
        Act act = battle.act;
        Fighter of = side(foe);
        return switch (situation) {
            case RALLY -> 2 * of.hp <= of.maxHp;
            case MOMENTUM -> of.playedTurn >= 2;
            case POWERFUL -> act.subject != null && act.dealt > 0 && act.dealt >= 2 * act.subject.printedDamage();
            case AFTER -> of.previousColour == colour;
            case MOSTLY -> 2 * of.countColour(colour) >= of.deckSize();
        };
    }
}
