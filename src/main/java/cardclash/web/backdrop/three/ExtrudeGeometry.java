package cardclash.web.backdrop.three;

import org.teavm.jso.JSClass;
import org.teavm.jso.JSModule;
import org.teavm.jso.JSObject;
import org.teavm.jso.JSProperty;

/** An outline given depth. */
@JSClass
@JSModule(Three.MODULE)
public class ExtrudeGeometry extends BufferGeometry {
    public ExtrudeGeometry(Shape shape, Options options) {}

    /** How to extrude. */
    public interface Options extends JSObject {
        @JSProperty
        void setDepth(double depth);

        @JSProperty
        void setBevelEnabled(boolean enabled);

        @JSProperty
        void setCurveSegments(int segments);
    }
}
