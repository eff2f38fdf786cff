package cardclash.auto;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A card in a battle: a copy from the deck, with what it has gained and grown. */
public final class BattleCard implements Source {
    final OwnedCard owned;
    final Card card;
    /** Its place in the run's deck; -1 for a duplicate, or a card that the battle made. */
    int place;
    /** From hero, relics and charms, in that order. */
    List<Gift> gifts = List.of();

    boolean trashes;

    @Nullable
    Card potion;
    /** The number of the card that is chained after it, or -1. */
    int next = -1;
    /** Added to the amount, and to the times, of the effect that grows. */
    int growth;

    int extraTimes;
    int grownForever;
    int lastPlayedTurn = -1;

    BattleCard(OwnedCard owned, int place) {
        this.owned = owned;
        this.place = place;
        card = owned.card();
        growth = owned.growth();
        potion = owned.potion();
        trashes = card.script.trash;
    }

    @Override
    public String id() {
        return card.id();
    }

    @Override
    public String art() {
        return card.art();
    }

    @Override
    public String title() {
        return owned.title();
    }

    public OwnedCard owned() {
        return owned;
    }
    /** Its place in the run's deck, or -1. */
    public int place() {
        return place;
    }

    public boolean trashes() {
        return trashes;
    }

    /** Its text outside a battle. */
    public String text(int fightsWon) {
        return Wording.card(this, fightsWon, null);
    }

    void gain(Gift gift) {
        if (gifts.isEmpty()) {
            gifts = new ArrayList<>();
        }
        gifts.add(gift);
        trashes |= gift.script().trash;
    }

    void addCharms() {
        for (int i = 0; owned.charms() != 0 && i < Charm.ALL.size(); i++) {
            Charm charm = Charm.ALL.get(i);
            if (charm.gift != null && owned.has(charm)) {
                gain(new Gift(charm.gift, charm));
            }
        }
        trashes &= !owned.has(Charm.UNTRASH);
    }

    /** What upgrades and growth add to one of its own effects. */
    int level(Step step) {
        int upgrade = owned.upgrades() > 0 && step == card.script.first() ? owned.upgrades() * card.upgradeStep() : 0;
        return step.grows ? upgrade + growth : upgrade;
    }

    public int printedDamage() {
        int total = 0;
        for (Script.Part part : card.script.parts) {
            Step step = part.step();
            if (step != null && step.isHit()) {
                int times = step.times == null ? 1 : step.times.isPlain() ? step.times.plain() : 1;
                total += (step.amount.plain() + level(step)) * (times + (step.grows ? extraTimes : 0));
            }
        }
        return total;
    }
}
