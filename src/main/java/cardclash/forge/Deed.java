package cardclash.forge;

import cardclash.core.old.Amount;
import cardclash.core.old.Effect;

/** Something that a card, relic or zone does to the player. For a relic, the level is the number of copies. */
record Deed(Verb verb, Amount.Levelled<Fight> amount) implements Effect<Fight> {
    private static final int STATIC_PER_ENERGY = 3;

    /** In the wording, # stands for the amount. */
    enum Verb {
        TEMPO("Gain # Tempo."),
        STATIC("Gain # Static."),
        CALM("Lose # Static."),
        ENERGY("Gain # energy."),
        DRAIN("Lose # energy."),
        SHIELD("Gain # shield."),
        HEAL("Heal # HP."),
        HEAL_ALL("You and every standing enemy heal # HP."),
        LOSE_HP("Lose # HP."),
        SACRIFICE("Lose # HP (never below 1)."),
        DRAW("Draw #."),
        /** For moments within End Turn, where a draw is banked. */
        DRAW_NEXT_TURN("Draw # more next turn."),
        CREDITS("Gain # credits."),
        GLITCH_DISCARD("Put # Glitch in your discard pile."),
        GLITCH_DRAW("Put # Glitch in your draw pile."),
        BOOST("Later Pulse attacks this turn get +# per hit."),
        DISCOUNT("Cards cost # less next turn."),
        SPEND_STATIC("Turn every " + STATIC_PER_ENERGY + " Static into # energy."),
        /** For a card's "when drawn". */
        EXHAUST_DRAWN("Exhaust this card.");

        private final String words;

        Verb(String words) {
            this.words = words;
        }

        Deed by(int amount) {
            return new Deed(this, new Amount.Levelled<>(amount, 0, 1));
        }

        Deed perCopy(int amount) {
            return new Deed(this, new Amount.Levelled<>(0, amount, 1));
        }
    }

    @Override
    public void apply(Fight fight, int level) {
        int n = amount.at(level);
        switch (verb) {
            case TEMPO -> fight.addTempo(n);
            case STATIC -> fight.addStatic(n);
            case CALM -> fight.addStatic(-n);
            case ENERGY -> fight.addEnergy(n);
            case DRAIN -> fight.addEnergy(-n);
            case SHIELD -> fight.gainShield(Shields.afterSurroundings(fight, n));
            case HEAL -> fight.heal(n);
            case HEAL_ALL -> {
                fight.heal(n);
                EnemyPhase.healAll(fight, n);
            }
            case LOSE_HP -> fight.loseHp(n);
            case SACRIFICE -> fight.sacrifice(n);
            case DRAW, DRAW_NEXT_TURN -> Drawing.draw(fight, n);
            case CREDITS -> fight.earn(Income.RELICS, n);
            case GLITCH_DISCARD -> Drawing.createGlitches(fight, Fight.DISCARD, n);
            case GLITCH_DRAW -> Drawing.createGlitches(fight, Fight.DRAW, n);
            case BOOST -> fight.turn.boost += n;
            case DISCOUNT -> fight.turn.discount = n;
            case SPEND_STATIC -> {
                int lots = fight.player.charge / STATIC_PER_ENERGY;
                fight.addStatic(-lots * STATIC_PER_ENERGY);
                fight.addEnergy(lots * n);
            }
            case EXHAUST_DRAWN -> Drawing.exhaust(fight, Fight.HAND, fight.size(Fight.HAND) - 1);
        }
    }

    @Override
    public String text(int level) {
        int n = amount.at(level);
        return verb.words
                .replace("# Glitch", n == 1 ? "a Glitch" : "# Glitches")
                .replace("#", String.valueOf(n));
    }
}
