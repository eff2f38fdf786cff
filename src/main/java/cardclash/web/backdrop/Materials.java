package cardclash.web.backdrop;

import cardclash.web.backdrop.three.Color;
import cardclash.web.backdrop.three.ShaderMaterial;
import cardclash.web.backdrop.three.Three;
import cardclash.web.backdrop.three.Uniform;

/**
 * Makes the scene's materials and feeds the values that all their shaders share. Light and fog are worked out in those
 * shaders, mostly per vertex, which old phones draw far faster than the stock materials. Colours are plain sRGB.
 */
final class Materials {
    private static final String SHARED = """
            uniform float time, wave, canvasHeight;
            uniform vec3 pulse;
            const vec3 FOG = vec3(.13, .085, .31);
            const vec3 VIOLET = vec3(.56, .42, 1.);
            const vec3 AZURE = vec3(.25, .62, 1.);
            """;

    private final Color pulseColor = new Color();
    private final Uniform time = new Uniform(0);
    private final Uniform wave = new Uniform(1);
    private final Uniform canvasHeight = new Uniform(1);

    static void paint(Color color, int rgb, double strength) {
        double unit = strength / 255;
        color.setRGB((rgb >> 16 & 0xff) * unit, (rgb >> 8 & 0xff) * unit, (rgb & 0xff) * unit);
    }

    ShaderMaterial solid(String vertexShader, String fragmentShader) {
        ShaderMaterial material = new ShaderMaterial();
        material.getUniforms().set("time", time);
        material.getUniforms().set("wave", wave);
        material.getUniforms().set("canvasHeight", canvasHeight);
        material.getUniforms().set("pulse", new Uniform(pulseColor));
        material.setVertexShader(SHARED + vertexShader);
        material.setFragmentShader(SHARED + fragmentShader);
        return material;
    }

    ShaderMaterial translucent(String vertexShader, String fragmentShader) {
        ShaderMaterial material = solid(vertexShader, fragmentShader);
        material.setTransparent(true);
        material.setDepthWrite(false);
        return material;
    }

    ShaderMaterial glowing(String vertexShader, String fragmentShader) {
        ShaderMaterial material = translucent(vertexShader, fragmentShader);
        material.setBlending(Three.ADDITIVE_BLENDING);
        return material;
    }

    void setCanvasHeight(double pixels) {
        canvasHeight.setValue(pixels);
    }

    void update(double seconds, Pulse pulse) {
        time.setValue(seconds);
        wave.setValue(pulse.progress());
        paint(pulseColor, pulse.rgb(), pulse.strength());
    }
}
