package cardclash.web.backdrop;

/** One wave of colour at a time. Times are in milliseconds. */
final class Pulse {
    /** WCAG allows three flashes a second. */
    private static final double SHORTEST_GAP = 334;

    private static final double DURATION = 750;
    private static final double RISE = 0.12;

    private double startedAt = -DURATION;
    private double progress = 1;
    private int rgb;

    /** False when it comes too soon after the last one. */
    boolean start(int rgb, double now) {
        if (now - startedAt < SHORTEST_GAP) return false;
        this.rgb = rgb;
        startedAt = now;
        progress = 0;
        return true;
    }

    void stop() {
        progress = 1;
    }

    void advanceTo(double now) {
        if (isActive()) progress = Math.max(0, Math.min(1, (now - startedAt) / DURATION));
    }

    boolean isActive() {
        return progress < 1;
    }

    int rgb() {
        return rgb;
    }

    /** From 0 at the start to 1 at the end. */
    double progress() {
        return progress;
    }

    /** Rises quickly to 1, then fades to 0. */
    double strength() {
        return progress < RISE ? progress / RISE : (1 - progress) / (1 - RISE);
    }
}
