package cardclash.forge.battle;

import cardclash.core.data.Rng;
import cardclash.forge.content.Effect;
import cardclash.forge.content.Keyword;
import cardclash.forge.content.Limits;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/**
 * What a card in hand would do if it were played now, found by playing it on a copy.
 *
 * @param damage the size of its first hit before the victim's own defences (D7)
 * @param hits how many hits of that size it makes per trigger
 * @param isFinal whether the play could not be undone
 * @param rolled whether its numbers are rolled, which makes these figures just one possibility
 * @param laterHits the present size of a cascade's other hits
 * @param lethal whether the play itself kills the player, as by fatigue
 */
public record Outlook(
        int damage, int hits, int shield, boolean isFinal, boolean rolled, List<Integer> laterHits, boolean lethal) {
    public Outlook(int damage, int hits, int shield, boolean isFinal, boolean rolled) {
        this(damage, hits, shield, isFinal, rolled, List.of(), false);
    }

    /** For a fight in combat or at the mulligan. Lack of energy is overlooked. */
    public static Outlook of(Fight real, int index, int mode) {
        Fight fight = new Fight(real, real.player.copy());
        fight.scrambleHidden(new Rng(0));
        if (Plays.obstacle(fight, fight.card(Fight.HAND, index)) != null) {
            return new Outlook(0, 0, 0, false, false);
        }
        int[] shield = {0};
        fight.events = (kind, source, target, amount) ->
                shield[0] = Limits.figure(shield[0] + (kind == ForgeEvent.SHIELD ? amount : 0));
        fight.turn.energy = Math.max(fight.turn.energy, fight.cost(index));
        int before = fight.queue.size();
        try {
            Plays.play(fight, index, mode);
        } catch (Fallen fatal) {
            return new Outlook(0, 0, shield[0], true, false, List.of(), true);
        }
        boolean isFinal = fight.sealed;
        boolean rolled = Objects.requireNonNull(fight.turn.lastFace).has(Keyword.VOLATILE);
        for (int i = before; i < fight.queue.size(); i++) {
            Queued queued = fight.queue.get(i);
            Effect attack = queued.attack();
            if (attack != null) {
                Strikes.fixValues(fight);
                int base = Strikes.baseDamage(fight, queued, attack);
                List<Integer> laterHits = new ArrayList<>();
                for (int hit = 1; attack.cascade && hit < Effect.CASCADE_LENGTH; hit++) {
                    laterHits.add(Strikes.hitSize(fight, queued, Effect.cascaded(base, hit)));
                }
                int hits = Strikes.hitCount(fight, queued, attack, base);
                int damage = hits == 0 ? 0 : Strikes.hitSize(fight, queued, base);
                return new Outlook(damage, hits, shield[0], isFinal, rolled, laterHits, false);
            }
        }
        return new Outlook(0, 0, shield[0], isFinal, rolled);
    }
}
