package cardclash.web.backdrop;

import cardclash.web.backdrop.three.BufferGeometry;
import cardclash.web.backdrop.three.Color;
import cardclash.web.backdrop.three.ExtrudeGeometry;
import cardclash.web.backdrop.three.InstancedMesh;
import cardclash.web.backdrop.three.Object3D;
import cardclash.web.backdrop.three.Shape;
import org.teavm.jso.core.JSObjects;

/** The card-shaped blocks that float and turn above the floor, spread over whatever the window shows. */
final class FloatingCards {
    private static final int COUNT = 24;
    private static final int[] COLORS = {0x3b82f6, 0x8b5cf6, 0xf5b83d, 0x22c595, 0xec5fae};

    /** The fragment shader draws the border to these measures. */
    private static final double HALF_WIDTH = 0.5;

    private static final double HALF_HEIGHT = 0.7;
    private static final double CORNER = 0.12;

    private static final String VERTEX = """
            varying vec3 body, trim, face;
            void main() {
              vec4 seen = modelViewMatrix * instanceMatrix * vec4(position, 1.);
              vec3 n = normalize(normalMatrix * mat3(instanceMatrix) * normal);
              vec3 lamp = vec3(-.36, .48, .8);
              float light = .4 + .42 * max(0., dot(n, lamp)) + position.y * .16;
              float gleam = pow(max(0., dot(reflect(normalize(seen.xyz), n), lamp)), 10.) * .12;
              float fog = smoothstep(9., 34., -seen.z) * .85;
              body = mix(instanceColor * light + gleam, FOG, fog) + pulse * .14;
              trim = mix(mix(instanceColor, vec3(1.), .42) * (light + .2) + gleam, FOG, fog) + pulse * .3;
              face = vec3(position.xy, abs(normal.z));
              gl_Position = projectionMatrix * seen;
            }
            """;

    private static final String FRAGMENT = """
            varying vec3 body, trim, face;
            void main() {
              vec2 p = abs(face.xy);
              float pixel = fwidth(face.x) + fwidth(face.y) * .5 + .001;
              vec2 corner = p - vec2(.38, .58);
              float inset = .12 - length(max(corner, 0.)) - min(max(corner.x, corner.y), 0.);
              float diamond = p.x * .83 + p.y * .56;
              float border = clamp((.05 - inset) / pixel + .5, 0., 1.);
              float frame = clamp((.008 - min(abs(inset - .11), abs(diamond - .24))) / pixel + .5, 0., 1.);
              vec2 root = sqrt(p * vec2(1.4, 1.));
              float sparkle = clamp((.58 - root.x - root.y) / (pixel * 2.5) + .5, 0., 1.);
              float ink = max(max(border, 1. - face.z), max(frame * .45, sparkle));
              gl_FragColor = vec4(mix(body * (1.08 - diamond * .35), trim, ink), 1.);
            }
            """;

    private final InstancedMesh mesh;
    private final Object3D pose = new Object3D();

    FloatingCards(Materials materials) {
        mesh = new InstancedMesh(block(), materials.solid(VERTEX, FRAGMENT), COUNT);
        Color color = new Color();
        for (int i = 0; i < COUNT; i++) {
            Materials.paint(color, COLORS[i % COLORS.length], 1);
            mesh.setColorAt(i, color);
        }
    }

    Object3D mesh() {
        return mesh;
    }

    void move(double seconds, Viewpoint viewpoint) {
        pose.getScale().setScalar(Math.min(1.15, 0.8 + viewpoint.rightEdge(0) * 0.03));
        for (int i = 0; i < COUNT; i++) {
            double phase = i * 2.4;
            double z = 3 - 14 * Scatter.deep(i);
            double x = ((2.0 * i + 1) / COUNT - 1) * viewpoint.rightEdge(z) + 0.35 * Math.sin(seconds * 0.17 + phase);
            double y = 1.4 + Scatter.up(i) * (viewpoint.topEdge(z) - 1.8) + 0.3 * Math.sin(seconds * 0.45 + phase);
            double turn = seconds * (0.1 + 0.12 * Scatter.up(i)) * (i % 2 == 0 ? 1 : -1) + phase;
            // Cards linger face on, and hurry through the moment when only an edge shows.
            double yaw = turn - 0.32 * Math.sin(2 * turn);
            pose.getPosition().set(x, y, z);
            pose.getRotation().set(0.3 * Math.sin(seconds * 0.23 + i), yaw, 0.45 * Math.sin(seconds * 0.15 + i * 1.7));
            pose.updateMatrix();
            mesh.setMatrixAt(i, pose.getMatrix());
        }
        mesh.getInstanceMatrix().setNeedsUpdate(true);
    }

    private static BufferGeometry block() {
        double x = HALF_WIDTH - CORNER;
        double y = HALF_HEIGHT - CORNER;
        double quarter = Math.PI / 2;
        Shape outline = new Shape();
        outline.absarc(x, y, CORNER, 0, quarter);
        outline.absarc(-x, y, CORNER, quarter, 2 * quarter);
        outline.absarc(-x, -y, CORNER, 2 * quarter, 3 * quarter);
        outline.absarc(x, -y, CORNER, 3 * quarter, 4 * quarter);
        ExtrudeGeometry.Options options = JSObjects.create();
        options.setDepth(0.07);
        options.setBevelEnabled(false);
        options.setCurveSegments(2);
        BufferGeometry block = new ExtrudeGeometry(outline, options);
        block.center();
        return block;
    }
}
