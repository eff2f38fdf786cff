package cardclash.web.backdrop;

import cardclash.web.backdrop.three.BufferAttribute;
import cardclash.web.backdrop.three.BufferGeometry;
import cardclash.web.backdrop.three.Object3D;
import cardclash.web.backdrop.three.Points;
import org.teavm.jso.typedarrays.Float32Array;

/** Specks of light that rise from the floor, twinkle and fade. */
final class Motes {
    private static final int COUNT = 170;

    private static final String VERTEX = """
            varying vec3 tint;
            void main() {
              float seed = fract(position.x * 37. + position.z * 91.);
              float life = fract(position.y + time * (.008 + .012 * seed));
              float x = (position.x - .5) * 32. + .6 * sin(time * .3 + seed * 40.);
              vec4 seen = modelViewMatrix * vec4(x, life * 15., 7. - position.z * 20., 1.);
              tint = (mix(AZURE, vec3(1., .6, .95), seed) + pulse) * sin(life * 3.1416) * (.6 + .3 * sin(time * 1.1 + seed * 60.));
              gl_PointSize = canvasHeight * (.1 + .14 * seed * seed) / -seen.z;
              gl_Position = projectionMatrix * seen;
            }
            """;

    private static final String FRAGMENT = """
            varying vec3 tint;
            void main() {
              float core = max(0., 1. - 2. * length(gl_PointCoord - .5));
              gl_FragColor = vec4(tint, core * core * 1.6);
            }
            """;

    private Motes() {}

    static Object3D create(Materials materials) {
        Float32Array seeds = new Float32Array(COUNT * 3);
        for (int i = 0; i < COUNT; i++) {
            seeds.set(i * 3, (float) Scatter.across(i));
            seeds.set(i * 3 + 1, (float) Scatter.up(i));
            seeds.set(i * 3 + 2, (float) Scatter.deep(i));
        }
        BufferGeometry geometry = new BufferGeometry();
        geometry.setAttribute("position", new BufferAttribute(seeds, 3));
        return new Points(geometry, materials.glowing(VERTEX, FRAGMENT));
    }
}
