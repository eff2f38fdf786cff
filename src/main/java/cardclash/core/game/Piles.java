package cardclash.core.game;

import cardclash.core.data.IntList;
import cardclash.core.data.Json;
import cardclash.core.data.Rng;
import java.util.List;

/**
 * The cards of a battle, numbered from 0, each in exactly one pile. Cards can be created and moved but never
 * dropped or doubled, so no rule can break that. A pile's top is its last card.
 */
public final class Piles {
    private final IntList[] piles;
    private int cards;

    /** Empty piles, numbered from 0. */
    public Piles(int count) {
        piles = new IntList[count];
        for (int i = 0; i < count; i++) {
            piles[i] = new IntList();
        }
    }

    private Piles(Piles original) {
        piles = new IntList[original.piles.length];
        for (int i = 0; i < piles.length; i++) {
            piles[i] = original.piles[i].copy();
        }
        cards = original.cards;
    }

    public Piles copy() {
        return new Piles(this);
    }

    /** Starts again with the cards {@code 0} to {@code count - 1}, in order, in one pile. */
    public void reset(int pile, int count) {
        for (IntList each : piles) {
            each.clear();
        }
        cards = 0;
        for (int i = 0; i < count; i++) {
            create(pile);
        }
    }

    /** Puts a new card on top of a pile and returns its number. */
    public int create(int pile) {
        piles[pile].add(cards);
        return cards++;
    }

    /** The number of cards in all piles together. */
    public int cards() {
        return cards;
    }

    public int size(int pile) {
        return piles[pile].size();
    }

    public int get(int pile, int index) {
        return piles[pile].get(index);
    }

    /** The card's place in the pile, or -1. */
    public int indexOf(int pile, int card) {
        return piles[pile].indexOf(card);
    }

    /** Moves a card to the top of a pile and returns it. */
    public int move(int from, int index, int to) {
        int card = piles[from].removeAt(index);
        piles[to].add(card);
        return card;
    }

    /** Moves a card to a place in a pile, counted once the card has left its old one, and returns it. */
    public int move(int from, int index, int to, int place) {
        int room = size(to) - (from == to ? 1 : 0);
        if (place < 0 || place > room) {
            throw new IndexOutOfBoundsException(place + " of " + room);
        }
        int card = piles[from].removeAt(index);
        piles[to].insert(place, card);
        return card;
    }

    public int moveTop(int from, int to) {
        return move(from, piles[from].size() - 1, to);
    }

    /** Moves a whole pile onto another, keeping its order. */
    public void moveAll(int from, int to) {
        if (from == to) {
            return;
        }
        IntList source = piles[from];
        for (int i = 0; i < source.size(); i++) {
            piles[to].add(source.get(i));
        }
        source.clear();
    }

    public void shuffle(int pile, Rng rng) {
        piles[pile].shuffle(rng);
    }

    /** Gives the pile an order that tells nothing of the one it had. */
    public void scramble(int pile, Rng rng) {
        scramble(pile, size(pile), rng);
    }

    /** The same for the bottom {@code count} cards alone. */
    public void scramble(int pile, int count, Rng rng) {
        piles[pile].sort(count);
        piles[pile].shuffle(count, rng);
    }

    /** Writes each pile under its name. */
    public Json save(List<String> names) {
        Json out = Json.object();
        for (int i = 0; i < piles.length; i++) {
            out.put(names.get(i), Json.of(piles[i]));
        }
        return out;
    }

    /** Reads what {@link #save} wrote, and checks that each of the {@code cards} is in exactly one pile. */
    public static Piles load(Json in, List<String> names, int cards) {
        Piles loaded = new Piles(names.size());
        boolean[] seen = new boolean[cards];
        for (int pile = 0; pile < names.size(); pile++) {
            for (Json entry : in.get(names.get(pile)).asList(0, cards)) {
                int card = entry.asInt(0, cards - 1);
                entry.require(!seen[card], "is a card that is already in a pile");
                seen[card] = true;
                loaded.piles[pile].add(card);
                loaded.cards++;
            }
        }
        in.require(loaded.cards == cards, "leaves a card out of every pile");
        return loaded;
    }
}
