package cardclash.forge;

import java.util.ArrayList;
import java.util.List;

/**
 * What a card in hand would do if it were played now, found by playing it on a copy.
 *
 * @param damage the size of its first hit before the victim's own defences (D7)
 * @param hits how many hits of that size it makes per trigger
 * @param isFinal whether the play could not be undone
 * @param rolled whether its numbers are rolled, which makes these figures just one possibility
 * @param laterHits the present size of each of {@link Card#laterHits}
 */
public record Outlook(int damage, int hits, int shield, boolean isFinal, boolean rolled, List<Integer> laterHits) {
    public Outlook(int damage, int hits, int shield, boolean isFinal, boolean rolled) {
        this(damage, hits, shield, isFinal, rolled, List.of());
    }

    /** For a run in combat or at the mulligan. Lack of energy is overlooked. */
    public static Outlook of(ForgeRun run, int index, int mode) {
        Fight fight = run.blindCopy().fight();
        Card card = fight.card(Fight.HAND, index);
        if (Plays.obstacle(fight, card) != null) {
            return new Outlook(0, 0, 0, false, false);
        }
        int[] shield = {0};
        fight.events = (kind, source, target, amount) -> shield[0] += kind == ForgeEvent.SHIELD ? amount : 0;
        fight.turn.energy += card.cost;
        int before = fight.queue.size();
        try {
            Plays.play(fight, index, mode);
        } catch (Fallen fatal) {
            return new Outlook(0, 0, shield[0], true, false);
        }
        if (fight.queue.size() == before) {
            return new Outlook(0, 0, shield[0], fight.sealed, false);
        }
        Queued queued = fight.queue.get(before);
        Strikes.fixValues(fight);
        int base = Strikes.baseDamage(fight, queued);
        List<Integer> laterHits = new ArrayList<>();
        for (int hit = 1; hit <= queued.face().laterHits().size(); hit++) {
            laterHits.add(Strikes.hitSize(fight, queued, Card.cascaded(base, hit)));
        }
        return new Outlook(
                base == 0 ? 0 : Strikes.hitSize(fight, queued, base),
                base == 0 ? 0 : Strikes.hitCount(fight, queued),
                shield[0],
                fight.sealed,
                queued.face().has(Keyword.VOLATILE),
                laterHits);
    }
}
