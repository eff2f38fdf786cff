package cardclash.web.backdrop.three;

import org.teavm.jso.JSClass;
import org.teavm.jso.JSModule;
import org.teavm.jso.JSObject;
import org.teavm.jso.JSProperty;
import org.teavm.jso.dom.html.HTMLCanvasElement;

/** Draws a scene on a canvas. */
@JSClass
@JSModule(Three.MODULE)
public class WebGLRenderer implements JSObject {
    public WebGLRenderer(Options options) {}

    public native void setDrawingBufferSize(int width, int height, double pixelRatio);

    public native void render(Scene scene, PerspectiveCamera camera);

    /** Where to draw. */
    public interface Options extends JSObject {
        @JSProperty
        void setCanvas(HTMLCanvasElement canvas);

        @JSProperty
        void setContext(JSObject context);
    }
}
