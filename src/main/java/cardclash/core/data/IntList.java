package cardclash.core.data;

import java.util.Arrays;

/** A growable list of ints, which keeps boxing out of the rules. */
public final class IntList {
    private int[] items;
    private int size;

    public IntList() {
        items = new int[16];
    }

    private IntList(int[] items, int size) {
        this.items = items;
        this.size = size;
    }

    public static IntList of(int only) {
        IntList list = new IntList();
        list.add(only);
        return list;
    }

    public IntList copy() {
        return new IntList(items.clone(), size);
    }

    public int size() {
        return size;
    }

    public boolean isEmpty() {
        return size == 0;
    }

    public int get(int index) {
        return items[checked(index)];
    }

    public void set(int index, int value) {
        items[checked(index)] = value;
    }

    public void add(int value) {
        if (size == items.length) {
            grow();
        }
        items[size++] = value;
    }

    private void grow() {
        items = Arrays.copyOf(items, size * 2);
    }

    /** Puts the value at {@code index}, which may be the list's size. */
    public void insert(int index, int value) {
        if (index != size) {
            checked(index);
        }
        add(value);
        for (int i = size - 1; i > index; i--) {
            items[i] = items[i - 1];
        }
        items[index] = value;
    }

    public int removeAt(int index) {
        int removed = items[checked(index)];
        size--;
        for (int i = index; i < size; i++) {
            items[i] = items[i + 1];
        }
        return removed;
    }

    public void clear() {
        size = 0;
    }

    public int indexOf(int value) {
        for (int i = 0; i < size; i++) {
            if (items[i] == value) {
                return i;
            }
        }
        return -1;
    }

    public boolean contains(int value) {
        return indexOf(value) >= 0;
    }

    public void shuffle(Rng rng) {
        rng.shuffle(items, 0, size);
    }

    /** Ascending. An insertion sort: the lists are short, and the library's sort costs download size. */
    public void sort() {
        for (int i = 1; i < size; i++) {
            int value = items[i];
            int j = i;
            for (; j > 0 && items[j - 1] > value; j--) {
                items[j] = items[j - 1];
            }
            items[j] = value;
        }
    }

    public int[] toArray() {
        return Arrays.copyOf(items, size);
    }

    private int checked(int index) {
        if (index < 0 || index >= size) {
            throw outside(index);
        }
        return index;
    }

    private IndexOutOfBoundsException outside(int index) {
        return new IndexOutOfBoundsException(index + " of " + size);
    }
}
