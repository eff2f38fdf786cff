package cardclash.forge.battle;

import cardclash.forge.content.Card;
import cardclash.forge.content.Effect;
import cardclash.forge.content.ForgeVerb;
import org.jspecify.annotations.Nullable;

/**
 * A trigger's part that waits for End Turn: at most one attack, and the statuses that follow it.
 *
 * @param card the played card's number in the fight, whose type the hits have
 * @param face whose numbers and keywords resolve: the card's own, its mode's, or the one that it repeats
 * @param parts a bit for each of the face's {@link Card#strikes} that it holds
 * @param damage the attack's damage, unless that is read late
 * @param growth the Growing bonus (D2)
 * @param bonus what the order of play earned it (D4)
 * @param hits how often the attack hits, if it spent what that was read from
 */
public record Queued(int card, Card face, int parts, int damage, int growth, int bonus, int hits, boolean echo) {
    @Nullable
    Effect attack() {
        Effect first = parts == 0 ? null : face.strike(Integer.numberOfTrailingZeros(parts));
        return first != null && first.word == ForgeVerb.DMG ? first : null;
    }
}
