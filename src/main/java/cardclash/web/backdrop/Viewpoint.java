package cardclash.web.backdrop;

import cardclash.web.backdrop.three.PerspectiveCamera;

/** The drifting camera, and how much of the arena it takes in. */
final class Viewpoint {
    private static final double HEIGHT = 5.6;
    private static final double DISTANCE = 15;
    private static final double TARGET_HEIGHT = 3.3;

    private final PerspectiveCamera camera = new PerspectiveCamera();
    private double aspect = 1;
    private double slope;

    PerspectiveCamera camera() {
        return camera;
    }

    /** A tall window gets a wider lens, so that the floor still looks round. */
    void fit(double aspect) {
        this.aspect = aspect;
        double degrees = Math.max(50, Math.min(74, 88 - 32 * aspect));
        slope = Math.tan(Math.toRadians(degrees / 2));
        camera.setFov(degrees);
        camera.setAspect(aspect);
        camera.updateProjectionMatrix();
    }

    void drift(double seconds) {
        double angle = 0.13 * Math.sin(seconds * 0.09);
        double height = HEIGHT + 0.35 * Math.sin(seconds * 0.13);
        camera.getPosition().set(DISTANCE * Math.sin(angle), height, DISTANCE * Math.cos(angle));
        camera.lookAt(0, TARGET_HEIGHT, 0);
    }

    /** Roughly the greatest x in view at depth {@code z}. */
    double rightEdge(double z) {
        return (DISTANCE - z) * slope * aspect;
    }

    /** Roughly the greatest y in view at depth {@code z}. */
    double topEdge(double z) {
        return HEIGHT + (DISTANCE - z) * (slope - (HEIGHT - TARGET_HEIGHT) / DISTANCE) * 0.9;
    }
}
