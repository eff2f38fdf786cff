package cardclash.web.backdrop;

import cardclash.web.backdrop.three.Mesh;
import cardclash.web.backdrop.three.Object3D;
import cardclash.web.backdrop.three.PlaneGeometry;
import cardclash.web.backdrop.three.ShaderMaterial;

/** Night above, fog at the horizon and two slow clouds of colour, painted on a grid that covers the window. */
final class Sky {
    private static final String VERTEX = """
            varying vec3 shade;
            float cloud(vec2 offset) { return exp(-dot(offset, offset)); }
            void main() {
              vec2 p = position.xy;
              vec2 swirl = p + .13 * sin(p.yx * vec2(5., 4.) + time * vec2(.11, .07));
              float horizon = cloud(vec2(p.x * .6, (p.y + .08) * 2.3));
              shade = mix(vec3(.028, .032, .105), FOG, horizon)
                + vec3(.012, .06, .17) * cloud((swirl - vec2(-.7, .45)) * vec2(1.7, 1.9))
                + vec3(.115, .018, .135) * cloud((swirl - vec2(.7, .4)) * vec2(1.7, 1.9))
                + pulse * (.03 + .13 * horizon);
              gl_Position = vec4(p, 0., 1.);
            }
            """;

    /** A little noise hides the bands of so dark a gradient. */
    private static final String FRAGMENT = """
            varying vec3 shade;
            void main() {
              gl_FragColor = vec4(shade + fract(dot(gl_FragCoord.xy, vec2(.7549, .5698))) / 255., 1.);
            }
            """;

    private Sky() {}

    static Object3D create(Materials materials) {
        ShaderMaterial material = materials.solid(VERTEX, FRAGMENT);
        material.setDepthWrite(false);
        return new Mesh(new PlaneGeometry(2, 2, 24, 20), material);
    }
}
