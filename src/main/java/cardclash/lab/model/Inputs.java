package cardclash.lab.model;

import java.util.Arrays;

/** The non-zero inputs of a net. A deck holds few of a mode's items, so these are a small part of them all. */
final class Inputs {
    int[] places = new int[32];
    double[] values = new double[32];
    int size;

    void add(int place, double value) {
        if (size == places.length) {
            places = Arrays.copyOf(places, 2 * size + 1);
            values = Arrays.copyOf(values, 2 * size + 1);
        }
        places[size] = place;
        values[size++] = value;
    }

    double squaredLength() {
        return Arrays.stream(values, 0, size).map(value -> value * value).sum();
    }

    /** Gives back spare room, for inputs that are kept through a whole training. */
    Inputs trimmed() {
        places = Arrays.copyOf(places, size);
        values = Arrays.copyOf(values, size);
        return this;
    }
}
