package cardclash.web.backdrop;

/** Numbers from 0 to 1 that look random yet never clump: the additive sequence of the generalised golden ratio. */
final class Scatter {
    private Scatter() {}

    static double across(int index) {
        return (0.5 + index * 0.7548776662) % 1;
    }

    static double up(int index) {
        return (0.5 + index * 0.5698402910) % 1;
    }

    static double deep(int index) {
        return (0.5 + index * 0.4142135624) % 1;
    }
}
