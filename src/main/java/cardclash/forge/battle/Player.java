package cardclash.forge.battle;

import cardclash.core.data.Lists;
import cardclash.forge.content.Card;
import cardclash.forge.content.Content;
import cardclash.forge.content.Limits;
import cardclash.forge.content.Relic;
import cardclash.forge.content.Stat;
import java.util.ArrayList;
import java.util.List;

/** What the player carries from floor to floor. Its lists are replaced rather than changed, so copies share them. */
public final class Player {
    public static final int MIN_DECK = 5;

    public int hp;
    public int maxHp;

    /** Static. */
    public int charge;

    public int credits;
    public int score;
    public int cardPlays;
    public List<Card> deck = List.of();

    /** The printed face of each non-junk card that the deck has ever held. */
    public List<Card> known = List.of();

    /** In the order in which they were found. */
    public List<OwnedRelic> relics = List.of();

    public final int[] income = new int[Income.ALL.size()];

    public Player(int maxHp) {
        this.maxHp = maxHp;
        hp = maxHp;
    }

    public Player copy() {
        Player copy = new Player(maxHp);
        copy.hp = hp;

        copy.charge = charge;
        copy.credits = credits;
        copy.score = score;
        copy.cardPlays = cardPlays;
        copy.deck = deck;
        copy.known = known;
        copy.relics = relics;
        System.arraycopy(income, 0, copy.income, 0, income.length);
        return copy;
    }

    public int staticCharge() {
        return charge;
    }

    /** This floor's credits from one source; an event's may be negative. */
    public int income(Income source) {
        return income[source.ordinal()];
    }

    public int copies(String relicId) {
        for (OwnedRelic owned : relics) {
            if (owned.relic().id().equals(relicId)) {
                return owned.copies();
            }
        }
        return 0;
    }

    /** A stat as the relics leave it, before any zone. */
    public int stat(Content content, Stat stat) {
        return stat.bounded(new Loadout(content, relics, null).constant(stat));
    }

    /** Returns the HP really gained. */
    public int heal(int amount) {
        int healed = Math.min(amount, maxHp - hp);
        hp += healed;
        return healed;
    }

    public void addStatic(int change) {
        charge = Limits.figure(charge + change);
    }

    void addScore(int points) {
        score = Math.min(Limits.MAX_POINTS, score + points);
    }

    public void earn(Income source, int amount) {
        credits = Math.min(Limits.MAX_POINTS, credits + amount);
        income[source.ordinal()] = Math.min(Limits.MAX_POINTS, income[source.ordinal()] + amount);
    }

    public void addCard(Card card) {
        deck = Lists.plus(deck, card);
        if (!card.isJunk() && !known.contains(card.base())) {
            known = Lists.plus(known, card.base());
        }
    }

    public List<Card> upgradable() {
        List<Card> cards = new ArrayList<>();
        for (Card card : deck) {
            if (card.canUpgrade()) {
                cards.add(card);
            }
        }
        return cards;
    }

    /** A starting deck. */
    public void takeUp(List<Card> cards) {
        deck = cards;
        known = new ArrayList<>();
        for (Card card : cards) {
            if (!card.isJunk() && !known.contains(card)) {
                known.add(card);
            }
        }
    }

    public void removeCard(int place) {
        deck = new ArrayList<>(deck);
        deck.remove(place);
    }

    public void upgradeCard(int place) {
        deck = new ArrayList<>(deck);
        deck.set(place, deck.get(place).upgraded());
    }

    public void addRelic(Relic relic) {
        relics = new ArrayList<>(relics);
        for (int i = 0; i < relics.size(); i++) {
            if (relics.get(i).relic().id().equals(relic.id())) {
                relics.set(i, new OwnedRelic(relic, relics.get(i).copies() + 1));
                return;
            }
        }
        relics.add(new OwnedRelic(relic, 1));
    }
}
