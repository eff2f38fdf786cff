package cardclash.web.backdrop;

import cardclash.web.backdrop.three.Object3D;
import cardclash.web.backdrop.three.Scene;
import cardclash.web.backdrop.three.WebGLRenderer;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.browser.Window;
import org.teavm.jso.core.JSObjects;
import org.teavm.jso.dom.html.HTMLCanvasElement;
import org.teavm.jso.dom.html.HTMLDocument;
import org.teavm.jso.dom.html.HTMLElement;

/** The canvas and the scene on it: five objects, one draw call each. */
final class Stage {
    private final HTMLElement host;
    private final HTMLCanvasElement canvas;
    private final WebGLRenderer renderer;
    private final Scene scene = new Scene();
    private final Viewpoint viewpoint = new Viewpoint();
    private final Materials materials = new Materials();
    private final FloatingCards cards = new FloatingCards(materials);

    private Stage(HTMLElement host, HTMLCanvasElement canvas, JSObject context) {
        this.host = host;
        this.canvas = canvas;
        WebGLRenderer.Options options = JSObjects.create();
        options.setCanvas(canvas);
        options.setContext(context);
        renderer = new WebGLRenderer(options);

        List<Object3D> backToFront = List.of(
                Sky.create(materials),
                cards.mesh(),
                ArenaFloor.create(materials),
                Beams.create(materials),
                Motes.create(materials));
        for (int i = 0; i < backToFront.size(); i++) {
            Object3D layer = backToFront.get(i);
            layer.setRenderOrder(i);
            layer.setFrustumCulled(false);
            scene.add(layer);
        }
        canvas.setAttribute("aria-hidden", "true");
        canvas.getStyle().setCssText("width:100%;height:100%");
        host.appendChild(canvas);
    }

    /** Null, with the host untouched, where WebGL 2 is missing or refuses to start. */
    static @Nullable Stage open(HTMLElement host) {
        HTMLCanvasElement canvas = (HTMLCanvasElement) HTMLDocument.current().createElement("canvas");
        try {
            // Asking first keeps Three.js from logging an error on devices without it.
            JSObject context = webGl2(canvas);
            return context == null ? null : new Stage(host, canvas, context);
        } catch (RuntimeException refused) {
            return null;
        }
    }

    void on(String canvasEvent, Runnable action) {
        canvas.addEventListener(canvasEvent, event -> action.run());
    }

    void setVisible(boolean visible) {
        canvas.getStyle().setProperty("display", visible ? "block" : "none");
    }

    /** The stylesheet fades a ready canvas in over the CSS backdrop. */
    void setReady(boolean ready) {
        canvas.setClassName(ready ? "ready" : "");
    }

    void fit(Resolution resolution) {
        int width = Math.max(1, host.getClientWidth());
        int height = Math.max(1, host.getClientHeight());
        double ratio = resolution.pixelRatio(width, height, Window.current().getDevicePixelRatio());
        renderer.setDrawingBufferSize(width, height, ratio);
        viewpoint.fit((double) width / height);
        materials.setCanvasHeight(height * ratio);
    }

    void draw(double seconds, Pulse pulse) {
        materials.update(seconds, pulse);
        viewpoint.drift(seconds);
        cards.move(seconds, viewpoint);
        renderer.render(scene, viewpoint.camera());
    }

    @JSBody(
            params = "canvas",
            script =
                    "return canvas.getContext('webgl2', {alpha: false, antialias: true, powerPreference: 'low-power'}) || null;")
    private static native @Nullable JSObject webGl2(HTMLCanvasElement canvas);
}
