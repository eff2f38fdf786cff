package cardclash.forge;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** What the player carries from floor to floor. Its lists are replaced rather than changed, so copies share them. */
public final class Player {
    /** Limits that keep the endless climb within an int. No ordinary run comes near them. */
    static final int MAX_POINTS = 999_999_999;

    static final int MAX_FIGURE = 99_999;
    static final int MIN_DECK = 5;

    int hp = 40;
    int maxHp = 40;
    /** Static. */
    int charge;

    int credits;
    int score;
    int cardPlays;
    List<Card> deck = List.of();
    /** The printed face of each non-junk card that the deck has ever held. */
    List<Card> known = List.of();

    List<OwnedRelic> relics = List.of();
    final int[] income = new int[Income.ALL.size()];

    Player copy() {
        Player copy = new Player();
        copy.hp = hp;
        copy.maxHp = maxHp;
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

    public int hp() {
        return hp;
    }

    public int maxHp() {
        return maxHp;
    }

    public int staticCharge() {
        return charge;
    }

    public int credits() {
        return credits;
    }

    public List<Card> deck() {
        return Collections.unmodifiableList(deck);
    }

    public List<Card> known() {
        return Collections.unmodifiableList(known);
    }
    /** In the order in which they were found. */
    public List<OwnedRelic> relics() {
        return Collections.unmodifiableList(relics);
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
    public int stat(Stat stat) {
        return new Loadout(relics, Zones.ALL.get(0)).stats[stat.ordinal()];
    }

    /** Returns the HP really gained. */
    int heal(int amount) {
        int healed = Math.min(amount, maxHp - hp);
        hp += healed;
        return healed;
    }

    void addStatic(int change) {
        charge = Math.max(0, Math.min(MAX_FIGURE, charge + change));
    }

    void addScore(int points) {
        score = Math.min(MAX_POINTS, score + points);
    }

    void earn(Income source, int amount) {
        credits = Math.min(MAX_POINTS, credits + amount);
        income[source.ordinal()] = Math.min(MAX_POINTS, income[source.ordinal()] + amount);
    }

    void addCard(Card card) {
        deck = new ArrayList<>(deck);
        deck.add(card);
        if (!card.isJunk() && !known.contains(card.base())) {
            known = new ArrayList<>(known);
            known.add(card.base());
        }
    }

    void removeCard(int place) {
        deck = new ArrayList<>(deck);
        deck.remove(place);
    }

    void upgradeCard(int place) {
        deck = new ArrayList<>(deck);
        deck.set(place, deck.get(place).upgraded());
    }

    void addRelic(Relic relic) {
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
