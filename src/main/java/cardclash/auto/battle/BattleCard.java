package cardclash.auto.battle;

import cardclash.auto.content.Card;
import cardclash.auto.content.Keyword;
import cardclash.auto.content.Printing;
import cardclash.auto.content.RuleText;
import cardclash.auto.content.Script;
import cardclash.auto.content.Source;
import cardclash.auto.content.Step;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A card in a battle: a copy from the deck, with what it has gained and grown. */
public final class BattleCard implements Source {
    final OwnedCard owned;
    final Card card;
    /** Its place in the run's deck; -1 for a duplicate, or a card that the battle made. */
    int place = -1;
    /** From hero, relics and charms, in that order. */
    Gift[] gifts = Gift.NONE;

    /** Whether it has Trash, even if a charm takes that away. */
    private boolean hasTrash;

    @Nullable
    Card potion;
    /** The number of the card that is chained after it, or -1. */
    int next = -1;
    /** Added to the amount, and to the times, of the effect that grows. */
    int growth;

    int extraTimes;
    int grownForever;
    int timesForever;
    int lastPlayedTurn = -1;

    /** The copy with nothing gained. */
    public BattleCard(OwnedCard owned) {
        this.owned = owned;

        card = owned.card();
        growth = owned.growth();
        potion = owned.potion();
        extraTimes = owned.extraTimes();
        hasTrash = card.script.has(Keyword.TRASH);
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

    public boolean hasTrash() {
        return hasTrash;
    }

    boolean trashes() {
        return hasTrash && !owned.has(Keyword.UNTRASH);
    }

    /** Its text outside a battle. */
    public RuleText text(int fightsWon) {
        return printing().text(fightsWon, null);
    }

    Printing printing() {
        List<Script> gained = new ArrayList<>();
        for (Gift gift : gifts) {
            gained.add(gift.script());
        }
        return new Printing(card.script, owned.upgrades(), growth, extraTimes, gained, trashes());
    }

    OwnedCard survivor() {
        OwnedCard grown = grownForever + timesForever == 0 ? owned : owned.grown(grownForever, timesForever);
        return potion == owned.potion() ? grown : grown.withPotion(null);
    }

    void gain(Gift gift) {
        gifts = gift.insertedIn(gifts, gifts.length);
        hasTrash |= gift.script().has(Keyword.TRASH);
    }

    boolean isRaised() {
        return growth != 0 || owned.upgrades() > 0;
    }

    /** What upgrades and growth add to one of its own effects. */
    int level(Step step) {
        return card.script.level(step, owned.upgrades(), growth);
    }

    /** Its place in an order by damage, highest first. */
    public int damageRank() {
        return card.script.attack ? printedDamage() : -1;
    }

    int printedDamage() {
        int total = 0;
        for (Step step : card.script.steps) {
            if (step.isHit()) {
                int times = step.times == null ? 1 : step.times.isPlain() ? step.times.plain() : 1;
                total += (step.amount.plain() + level(step)) * (times + (step.grows ? extraTimes : 0));
            }
        }
        return total;
    }
}
