package cardclash.auto;

import cardclash.core.data.Identified;

/**
 * Something that an amount can read.
 *
 * @param foe whether it is the other side's
 * @param status which one, for {@link Kind#STATUS}
 * @param colour which one, for {@link Kind#COLOUR_CARDS}
 */
record Value(Kind kind, boolean foe, Status status, Colour colour) {
    enum Kind implements Identified {
        HP("hp"),
        MAX_HP("max-hp"),
        MISSING_HP("missing-hp"),
        EXCESS_HP("excess-hp"),
        STATUS(""),
        BUFFS("buffs"),
        ROUND("round"),
        N("n"),
        PLAYED_TURN("played-turn"),
        PLAYED_BATTLE("played-battle"),
        DECK("deck"),
        COLOUR_CARDS(""),
        DISCARDS("discards"),
        TRASHED("trashed"),
        SHUFFLES("shuffles"),
        LAST_HEAL("last-heal"),
        LAST_HIT("last-hit"),
        DEALT_LAST_TURN("dealt-last-turn"),
        HURT_TURN("hurt-turn"),
        HURT_BATTLE("hurt-battle"),
        DEALT("dealt"),
        HITS("hits"),
        MISSES("misses"),
        /** In a "hurt" trigger, the HP lost. */
        LOST("lost"),
        /** How many turns in a row the fighter has begun having lost HP since the one before. */
        HURT_STREAK("hurt-streak"),
        /** How many cards of this card's id the battle deck began with, if 2 or more. */
        FAMILY("family"),
        /** 1 from a dodge until the fighter's next turn ends. */
        DODGED("dodged"),
        /** 1 while it is the fighter's turn. */
        OWN_TURN("own-turn"),
        /** 1 while a card with "fire" in its id is played. */
        FIRE_CARD("fire-card");

        private final String id;

        Kind(String id) {
            this.id = id;
        }

        @Override
        public String id() {
            return id;
        }
    }

    int read(Battle battle) {
        Act act = battle.act;
        Fighter of = foe ? act.caster.foe : act.caster;
        return switch (kind) {
            case HP -> Math.max(0, of.hp);
            case MAX_HP -> of.maxHp;
            case MISSING_HP -> Math.max(0, of.maxHp - of.hp);
            case EXCESS_HP -> Math.max(0, of.hp - of.maxHp);
            case STATUS -> of.status(status);
            case BUFFS -> of.buffs();
            case ROUND -> battle.round;
            case N -> battle.fightsWon;
            case PLAYED_TURN -> of.playedTurn;
            case PLAYED_BATTLE -> of.playedBattle;
            case DECK -> of.deckSize();
            case COLOUR_CARDS -> of.countColour(colour);
            case DISCARDS -> of.piles.size(Fighter.DISCARD);
            case TRASHED -> of.piles.size(Fighter.TRASH);
            case SHUFFLES -> of.shuffles;
            case LAST_HEAL -> of.lastHeal;
            case LAST_HIT -> of.lastHit;
            case DEALT_LAST_TURN -> of.dealtLastTurn;
            case HURT_TURN -> of.hurtTurn;
            case HURT_BATTLE -> of.hurtBattle;
            case DEALT, LOST -> act.dealt;
            case HITS -> act.hits;
            case MISSES -> act.misses;
            case HURT_STREAK -> of.hurtStreak;
            case FAMILY -> act.card == null ? 0 : of.family(act.card.card);
            case DODGED -> of.dodgedFor > 0 ? 1 : 0;
            case OWN_TURN -> battle.active == of ? 1 : 0;
            case FIRE_CARD -> act.card != null && act.card.card.isFire() ? 1 : 0;
        };
    }
}
