package cardclash.browser;

/** What a test plays on. Motion, WebGL and service workers cost time, so each is off until asked for. */
public record Device(int width, int height, boolean touch, boolean motion, boolean webGl, boolean serviceWorkers) {
    public static final Device DESKTOP = sized(1366, 800);
    static final Device PHONE = sized(390, 664);

    static Device sized(int width, int height) {
        return new Device(width, height, width < 1000, false, false, false);
    }

    Device withMotion() {
        return new Device(width, height, touch, true, webGl, serviceWorkers);
    }

    Device withWebGl() {
        return new Device(width, height, touch, motion, true, serviceWorkers);
    }

    Device withServiceWorkers() {
        return new Device(width, height, touch, motion, webGl, true);
    }

    @Override
    public String toString() {
        return width + "x" + height + (touch ? " by touch" : " by mouse");
    }
}
