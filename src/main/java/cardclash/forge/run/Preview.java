package cardclash.forge.run;

import cardclash.core.game.Events;
import cardclash.core.pack.Kind;
import cardclash.forge.battle.Fight;
import cardclash.forge.battle.Foe;
import cardclash.forge.battle.ForgeEvent;
import cardclash.forge.content.Ability;
import cardclash.forge.content.Card;
import cardclash.forge.content.Keyword;
import cardclash.forge.content.Stance;
import cardclash.forge.content.Stat;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * What End Turn would do now, found by running it on a copy that knows nothing hidden.
 *
 * @param dealt damage to enemies' shield and HP, Bleed included
 * @param incoming all that is aimed at the player before the next turn starts
 * @param kills the keys of the enemies that die
 * @param hpLeft by key, the lowest HP that the player's damage brings each enemy to that it reaches
 * @param fatigue what drawing the next hand then costs
 * @param lethal whether the player falls, to that fatigue too
 * @param rolled whether the figures depend on a roll
 * @param fatigueRolled whether the fatigue, and so {@code lethal}, may also depend on which cards come up
 */
public record Preview(
        int dealt,
        int incoming,
        int blocked,
        List<Integer> kills,
        Map<Integer, Integer> hpLeft,
        int fatigue,
        boolean wins,
        boolean lethal,
        boolean rolled,
        boolean fatigueRolled) {
    public int taken() {
        return incoming - blocked;
    }

    /** For a run in combat. */
    public static Preview of(ForgeRun run) {
        ForgeRun trial = run.blindCopy();
        Fight fight = trial.fight();
        Tally tally = new Tally(fight);
        trial.apply(Actions.END_TURN, tally);
        return new Preview(
                tally.dealt,
                tally.lost + tally.blocked,
                tally.blocked,
                tally.kills,
                tally.hpLeft,
                tally.fatigue,
                fight.foes.isEmpty(),
                fight.player.hp == 0,
                fight.rolled,
                tally.drawsVary && fight.reshuffles > 0);
    }

    /** Whether cards that leave the hand as they are drawn could decide if the draw pile runs out. */
    private static boolean drawsVary(Fight fight) {
        int leaving = 0;
        for (int i = 0; i < fight.size(Fight.DRAW); i++) {
            Card card = fight.card(Fight.DRAW, i);
            if (!card.whenDrawn().isEmpty() || (card.has(Keyword.GLITCH) && fight.stat(Stat.PURGE_DRAWN_GLITCH) > 0)) {
                leaving++;
            }
        }
        // An overwritten card that is purged draws too, and a boss may reach that phase only as the turn starts.
        int room = Fight.HAND_LIMIT - fight.size(Fight.HAND);
        int overwritten = 0;
        for (Foe foe : fight.foes) {
            for (Stance stance : foe.enemy.stances()) {
                Ability.Use overwrite = stance.find(Ability.OVERWRITE, fight.floor);
                if (overwrite != null && fight.stat(Stat.PURGE_DRAWN_GLITCH) > 0) {
                    overwritten = Math.max(overwritten, overwrite.number());
                }
            }
        }
        return leaving + overwritten > 0 && fight.size(Fight.DRAW) - leaving < room + overwritten;
    }

    private static final class Tally implements Events {
        final List<Integer> kills = new ArrayList<>();
        final Map<Integer, Integer> hpLeft = new LinkedHashMap<>();
        int dealt;
        int lost;
        int blocked;
        int fatigue;
        boolean nextTurn;
        boolean drawsVary;
        private final Fight fight;

        Tally(Fight fight) {
            this.fight = fight;
        }

        @Override
        public void emit(Kind kind, int source, int target, int amount) {
            switch ((ForgeEvent) kind) {
                case HIT, BLEED -> {
                    dealt += amount;
                    for (Foe foe : fight.foes) {
                        if (foe.key == target) {
                            hpLeft.put(target, Math.min(foe.hp, hpLeft.getOrDefault(target, foe.hp)));
                        }
                    }
                }
                case KILL -> kills.add(target);
                case TURN_OVER -> {
                    nextTurn = true;
                    drawsVary = drawsVary(fight);
                }
                case BLOCKED -> blocked += nextTurn ? 0 : amount;
                case HURT -> {
                    fatigue += nextTurn ? amount : 0;
                    lost += nextTurn ? 0 : amount;
                }
                default -> {}
            }
        }
    }
}
