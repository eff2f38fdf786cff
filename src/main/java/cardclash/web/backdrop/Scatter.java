package cardclash.web.backdrop;

/** Numbers from 0 to 1 that look random yet never clump: multiples of an irrational number, one for each axis. */
final class Scatter {
    private Scatter() {}

    static double across(int index) {
        return (0.5 + index * 0.7548776662) % 1;
    }

    static double up(int index) {
        return (0.5 + index * 0.6180339887) % 1;
    }

    static double deep(int index) {
        return (0.5 + index * 0.3027756377) % 1;
    }
}
