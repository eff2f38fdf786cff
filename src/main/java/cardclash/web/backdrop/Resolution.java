package cardclash.web.backdrop;

/** How many pixels to draw: capped on dense or large screens, and fewer while the device cannot keep up. */
final class Resolution {
    private static final double MAX_RATIO = 1.5;
    private static final double MAX_PIXELS = 1_600_000;
    private static final double SLOW_FRAME_MS = 80;
    private static final int SLOW_FRAMES_TO_SHRINK = 8;
    private static final int QUICK_FRAMES_TO_GROW = 600;
    private static final double STEP = 0.75;
    private static final int MAX_STEPS = 3;

    private int stepsDown;
    private int slowFrames;
    private int quickFrames;

    /** Canvas pixels per CSS pixel. */
    double pixelRatio(int width, int height, double deviceRatio) {
        double withinBudget = Math.sqrt(MAX_PIXELS / width / height);
        return Math.min(Math.min(deviceRatio, MAX_RATIO), withinBudget) * Math.pow(STEP, stepsDown);
    }

    /** Takes the time since the last frame, and says whether the ratio changed. A passing hitch changes nothing. */
    boolean adapt(double frameMillis) {
        boolean slow = frameMillis > SLOW_FRAME_MS;
        slowFrames = slow ? slowFrames + 1 : Math.max(0, slowFrames - 1);
        quickFrames = slow ? 0 : quickFrames + 1;
        if (slowFrames >= SLOW_FRAMES_TO_SHRINK) return stepTo(Math.min(MAX_STEPS, stepsDown + 1));
        return quickFrames >= QUICK_FRAMES_TO_GROW && stepTo(Math.max(0, stepsDown - 1));
    }

    private boolean stepTo(int steps) {
        boolean changed = steps != stepsDown;
        stepsDown = steps;
        slowFrames = 0;
        quickFrames = 0;
        return changed;
    }
}
