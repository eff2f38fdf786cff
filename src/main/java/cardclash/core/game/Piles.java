package cardclash.core.game;

import cardclash.core.data.Json;
import cardclash.core.data.Rng;
import java.util.List;

/**
 * The cards of a battle, numbered from 0, each in exactly one pile. Cards can be created and moved but never dropped or
 * doubled, so no rule can break that. A pile's top is its last card.
 */
public final class Piles {
    private static final int SPARE_ROOM = 4;

    private final int count;
    /** Each pile's size, and then a row of {@link #room} places for each. Bots copy this at every step. */
    private int[] slots;

    private int room;
    private int cards;

    /** Empty piles, numbered from 0, with room for so many cards before they must grow. */
    public Piles(int count, int expected) {
        this.count = count;
        room = expected + SPARE_ROOM;
        slots = new int[count + count * room];
    }

    private Piles(Piles original) {
        count = original.count;
        slots = original.slots.clone();
        room = original.room;
        cards = original.cards;
    }

    public Piles copy() {
        return new Piles(this);
    }

    /** Starts again with the cards {@code 0} to {@code total - 1}, in order, in one pile. */
    public void reset(int pile, int total) {
        for (int each = 0; each < count; each++) {
            slots[each] = 0;
        }
        if (total > room) {
            widen(total + SPARE_ROOM);
        }
        int row = count + pile * room;
        for (int card = 0; card < total; card++) {
            slots[row + card] = card;
        }
        slots[pile] = total;
        cards = total;
    }

    /** Puts a new card on top of a pile and returns its number. */
    public int create(int pile) {
        if (cards == room) {
            widen(room + room / 2);
        }
        slots[count + pile * room + slots[pile]++] = cards;
        return cards++;
    }

    private void widen(int wider) {
        int[] more = new int[count + count * wider];
        for (int pile = 0; pile < count; pile++) {
            more[pile] = slots[pile];
            System.arraycopy(slots, count + pile * room, more, count + pile * wider, slots[pile]);
        }
        slots = more;
        room = wider;
    }

    /** The number of cards in all piles together. */
    public int cards() {
        return cards;
    }

    public int size(int pile) {
        return slots[pile];
    }

    public int get(int pile, int index) {
        if (index < 0 || index >= slots[pile]) {
            throw outside(index, pile);
        }
        return slots[count + pile * room + index];
    }

    private IndexOutOfBoundsException outside(int index, int pile) {
        return new IndexOutOfBoundsException(index + " of " + slots[pile]);
    }

    /** The card's place in the pile, or -1. */
    public int indexOf(int pile, int card) {
        int row = count + pile * room;
        int index = slots[pile] - 1;
        while (index >= 0 && slots[row + index] != card) {
            index--;
        }
        return index;
    }

    /** Moves a card to the top of a pile and returns it. */
    public int move(int from, int index, int to) {
        int card = get(from, index);
        int row = count + from * room;
        int top = row + --slots[from];
        for (int at = row + index; at < top; at++) {
            slots[at] = slots[at + 1];
        }
        slots[count + to * room + slots[to]++] = card;
        return card;
    }

    /** Moves a card to a place in a pile, counted once the card has left its old one, and returns it. */
    public int move(int from, int index, int to, int place) {
        if (place < 0 || place > slots[to] - (from == to ? 1 : 0)) {
            throw outside(place, to);
        }
        int card = move(from, index, to);
        int row = count + to * room;
        for (int at = row + slots[to] - 1; at > row + place; at--) {
            slots[at] = slots[at - 1];
        }
        slots[row + place] = card;
        return card;
    }

    public int moveTop(int from, int to) {
        int card = get(from, slots[from] - 1);
        slots[from]--;
        slots[count + to * room + slots[to]++] = card;
        return card;
    }

    /** Moves a whole pile onto another, keeping its order. */
    public void moveAll(int from, int to) {
        if (from != to) {
            int source = count + from * room;
            int target = count + to * room + slots[to];
            for (int i = 0; i < slots[from]; i++) {
                slots[target + i] = slots[source + i];
            }
            slots[to] += slots[from];
            slots[from] = 0;
        }
    }

    public void shuffle(int pile, Rng rng) {
        rng.shuffle(slots, count + pile * room, slots[pile]);
    }

    /** Gives the pile an order that tells nothing of the one it had. */
    public void scramble(int pile, Rng rng) {
        scramble(pile, size(pile), rng);
    }

    /** The same for so many cards at its bottom alone. */
    public void scramble(int pile, int bottom, Rng rng) {
        int row = count + pile * room;
        boolean[] present = new boolean[cards];
        for (int i = 0; i < bottom; i++) {
            present[slots[row + i]] = true;
        }
        for (int card = 0, at = row; card < cards; card++) {
            if (present[card]) {
                slots[at++] = card;
            }
        }
        rng.shuffle(slots, row, bottom);
    }

    /** Writes each pile under its name. */
    public Json save(List<String> names) {
        Json out = Json.object();
        for (int pile = 0; pile < count; pile++) {
            Json numbers = Json.array();
            for (int i = 0; i < size(pile); i++) {
                numbers.add(Json.of(get(pile, i)));
            }
            out.put(names.get(pile), numbers);
        }
        return out;
    }

    /** Reads what {@link #save} wrote, and checks that each of the {@code cards} is in exactly one pile. */
    public static Piles load(Json in, List<String> names, int cards) {
        Piles loaded = new Piles(names.size(), cards);
        boolean[] seen = new boolean[cards];
        for (int pile = 0; pile < names.size(); pile++) {
            for (Json entry : in.get(names.get(pile)).asList(0, cards)) {
                int card = entry.asInt(0, cards - 1);
                entry.require(!seen[card], "is a card that is already in a pile");
                seen[card] = true;
                loaded.slots[loaded.count + pile * loaded.room + loaded.slots[pile]++] = card;
                loaded.cards++;
            }
        }
        in.require(loaded.cards == cards, "leaves a card out of every pile");
        return loaded;
    }
}
