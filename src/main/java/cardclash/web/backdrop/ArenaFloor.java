package cardclash.web.backdrop;

import cardclash.web.backdrop.three.CircleGeometry;
import cardclash.web.backdrop.three.Mesh;
import cardclash.web.backdrop.three.Object3D;

/** The round floor: glowing rings, a turning dial and star, and the ripple of a pulse. */
final class ArenaFloor {
    /** Where the shader draws the rim. */
    static final double RADIUS = 11;

    private static final double HALO = 2;

    private static final String VERTEX = """
            varying vec2 spot;
            varying vec4 turned;
            varying float depth;
            vec2 turn(vec2 p, float a) { return mat2(cos(a), sin(a), -sin(a), cos(a)) * p; }
            void main() {
              spot = position.xz;
              turned = vec4(turn(spot, time * .03), turn(spot, time * -.02));
              vec4 seen = modelViewMatrix * vec4(position, 1.);
              depth = -seen.z;
              gl_Position = projectionMatrix * seen;
            }
            """;

    private static final String FRAGMENT = """
            varying vec2 spot;
            varying vec4 turned;
            varying float depth;
            float line(float gap, float width, float pixel) { return clamp((width - abs(gap)) / pixel + .5, 0., 1.); }
            float glow(float gap, float reach) { float g = max(0., 1. - abs(gap) / reach); return g * g * g; }
            vec2 twice(vec2 v) { return vec2(v.x * v.x - v.y * v.y, 2. * v.x * v.y); }
            void main() {
              float r = length(spot) + .0001;
              float pixel = fwidth(r) + .002;
              float rings = min(min(abs(r - 2.), abs(r - 5.4)), abs(r - 8.6));
              float fine = min(min(abs(r - 1.7), abs(r - 6.3)), abs(r - 10.4));

              // Doubling the angle five times gives 32 marks with no trigonometry.
              float marks = twice(twice(twice(twice(twice(turned.zw / r))))).x;
              float dial = smoothstep(.1, .5, marks) * line(r - 5.87, .1, pixel);
              vec2 q = abs(turned.xy);
              float squares = min(abs(max(q.x, q.y) - 3.8), abs((q.x + q.y) * .7071 - 3.8));
              float star = line(squares, .018, depth * .0022) * step(r, 5.4);

              float light = .42 * line(rings, .028, pixel) + .2 * glow(rings, .9)
                + .2 * line(fine, .014, pixel) + .2 * dial + .22 * star + .3 * glow(r, 3.2)
                + .7 * line(r - 11., .06, pixel) + .42 * glow(r - 11., 1.8);
              vec3 tint = mix(AZURE, VIOLET, clamp(.75 + spot.x * .09, 0., 1.));
              vec3 stone = mix(vec3(.15, .105, .42), vec3(.05, .045, .18), min(1., r / 10.));
              vec3 shade = mix(stone, FOG, smoothstep(12., 32., depth)) + (tint + pulse * .5) * light * .8
                + pulse * (.06 + .5 * glow(r - wave * 13., 2.6));
              gl_FragColor = vec4(shade, max(clamp((11. - r) / pixel + .5, 0., 1.), .8 * glow(r - 11., 1.9)));
            }
            """;

    private ArenaFloor() {}

    static Object3D create(Materials materials) {
        CircleGeometry disc = new CircleGeometry(RADIUS + HALO, 32);
        disc.rotateX(-Math.PI / 2);
        return new Mesh(disc, materials.translucent(VERTEX, FRAGMENT));
    }
}
