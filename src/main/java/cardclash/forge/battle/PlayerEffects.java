package cardclash.forge.battle;

import cardclash.forge.content.Card;
import cardclash.forge.content.Effect;
import cardclash.forge.content.ForgeVerb;
import cardclash.forge.content.Keyword;
import cardclash.forge.content.Limits;
import java.util.List;

/** What the words of cards, relics and zones do to the player's side of a fight. {@link Strikes} does the rest. */
final class PlayerEffects {
    private PlayerEffects() {}

    /** An effect of a played card, whose shield has the bonuses that cards get. */
    static void play(Fight fight, Card face, Effect effect, boolean echo) {
        if (effect.word != ForgeVerb.SHIELD) {
            performFor(fight, face, effect);
            return;
        }
        for (int left = effect.times(fight); left > 0; left--) {
            int shield = effect.value(fight);
            gainShield(fight, effect, shield == 0 ? 0 : Shields.fromCard(fight, shield, echo));
        }
    }

    /** The numbered card's own triggers. */
    static void trigger(Fight fight, int number, List<Effect> triggers) {
        for (int i = 0; i < triggers.size(); i++) {
            Effect effect = fight.due(triggers.get(i));
            if (effect != null && effect.word != ForgeVerb.EXHAUST_THIS) {
                performFor(fight, fight.card(number), effect);
            } else if (effect != null && fight.piles.indexOf(Fight.HAND, number) >= 0) {
                Drawing.exhaust(fight, Fight.HAND, fight.piles.indexOf(Fight.HAND, number));
            }
        }
    }

    private static void performFor(Fight fight, Card card, Effect effect) {
        if (effect.word != Keyword.STABILIZE || !fight.silences(card)) {
            perform(fight, effect);
        }
    }

    static void perform(Fight fight, Effect effect) {
        for (int left = effect.times(fight); left > 0; left--) {
            if (effect.word instanceof ForgeVerb verb) {
                apply(fight, effect, verb, effect.value(fight));
            } else {
                Drawing.stabilize(fight, effect.value(fight));
            }
        }
    }

    private static void apply(Fight fight, Effect effect, ForgeVerb verb, int n) {
        Turn turn = fight.turn;
        switch (verb) {
            case SHIELD -> gainShield(fight, effect, Shields.afterSurroundings(fight, n));
            case DRAW -> Drawing.draw(fight, n);
            case DRAW_NEXT_TURN -> turn.nextDraws = Limits.figure(turn.nextDraws + n);
            case HEAL -> fight.heal(n);
            case HEAL_ALL -> {
                fight.heal(n);
                EnemyPhase.healAll(fight, n);
            }
            case LOSE_HP -> fight.loseHp(n);
            case SACRIFICE -> fight.sacrifice(n);
            case TEMPO -> fight.addTempo(n);
            case STATIC -> fight.addStatic(n);
            case CALM -> fight.addStatic(-n);
            case ENERGY -> fight.addEnergy(n);
            case DRAIN -> fight.addEnergy(-n);
            case SPEND_STATIC -> {
                int lots = fight.player.charge / ForgeVerb.STATIC_PER_ENERGY;
                fight.addStatic(-lots * ForgeVerb.STATIC_PER_ENERGY);
                fight.addEnergy(Limits.percent(lots * 100, n));
            }
            case CREDITS -> fight.earn(Income.RELICS, n);
            case GLITCH_DISCARD -> Drawing.createGlitches(fight, Fight.DISCARD, n);
            case GLITCH_DRAW -> Drawing.createGlitches(fight, Fight.DRAW, n);
            case BOOST -> turn.boost = Limits.figure(turn.boost + n);
            case EXTRA_DMG -> turn.extraDamage = Limits.figure(turn.extraDamage + n);
            case DISCOUNT_NEXT_TURN -> turn.nextDiscount = Limits.figure(turn.nextDiscount + n);
            case AMPLIFY -> turn.amplified = Limits.figure(turn.amplified + n);
            case OVERCHARGE -> turn.overcharge = Limits.figure(turn.overcharge + n);
            case DMG, EXHAUST_THIS ->
                throw new IllegalStateException(verb.usage().id() + " needs its card");
        }
    }

    private static void gainShield(Fight fight, Effect effect, int shield) {
        fight.gainShield(shield);
        if (effect.lasting) {
            fight.turn.keptShield = Limits.figure(fight.turn.keptShield + shield);
        }
    }

    /** Uses up what an attack spends, if anything. */
    static void spend(Fight fight, Effect attack) {
        if (attack.spent == null) {
            return;
        }
        switch (attack.spent) {
            case SHIELD -> fight.turn.shield = 0;
            case TEMPO -> fight.addTempo(-fight.turn.tempo);
            case STATIC -> fight.addStatic(-fight.player.charge);
            case ENERGY -> fight.addEnergy(-fight.turn.energy);
            default -> Drawing.exhaustGlitchesInHand(fight);
        }
    }
}
