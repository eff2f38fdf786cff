package cardclash.web.backdrop;

import cardclash.web.backdrop.three.InstancedMesh;
import cardclash.web.backdrop.three.Object3D;
import cardclash.web.backdrop.three.PlaneGeometry;

/** Shafts of light that rise from the far rim of the floor. */
final class Beams {
    private static final int COUNT = 11;
    private static final double HEIGHT = 9;
    private static final double SPACING = 0.29;

    private static final String VERTEX = """
            varying vec2 place;
            varying vec3 tint;
            void main() {
              place = vec2(uv.x * 2. - 1., 1. - uv.y);
              float x = instanceMatrix[3].x;
              tint = mix(AZURE, VIOLET, clamp(.65 + x * .08, 0., 1.)) * (.2 + .07 * sin(time * .5 + x * 1.7)) + pulse * .3;
              gl_Position = projectionMatrix * modelViewMatrix * instanceMatrix * vec4(position, 1.);
            }
            """;

    private static final String FRAGMENT = """
            varying vec2 place;
            varying vec3 tint;
            void main() {
              float core = 1. - abs(place.x);
              float rise = place.y * place.y * min(1., (1. - place.y) * 40.);
              gl_FragColor = vec4(tint, core * core * rise);
            }
            """;

    private Beams() {}

    static Object3D create(Materials materials) {
        InstancedMesh beams =
                new InstancedMesh(new PlaneGeometry(1.5, HEIGHT, 1, 1), materials.glowing(VERTEX, FRAGMENT), COUNT);
        Object3D pose = new Object3D();
        for (int i = 0; i < COUNT; i++) {
            double angle = (i - (COUNT - 1) / 2.0) * SPACING;
            pose.getPosition()
                    .set(ArenaFloor.RADIUS * Math.sin(angle), HEIGHT / 2, -ArenaFloor.RADIUS * Math.cos(angle));
            pose.updateMatrix();
            beams.setMatrixAt(i, pose.getMatrix());
        }
        return beams;
    }
}
