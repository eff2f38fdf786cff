package cardclash.web.backdrop.three;

import org.teavm.jso.JSClass;
import org.teavm.jso.JSModule;
import org.teavm.jso.JSObject;
import org.teavm.jso.JSProperty;
import org.teavm.jso.typedarrays.Float32Array;

/** Numbers held for each vertex or instance. */
@JSClass
@JSModule(Three.MODULE)
public class BufferAttribute implements JSObject {
    public BufferAttribute(Float32Array values, int itemSize) {}

    @JSProperty
    public native void setNeedsUpdate(boolean needed);
}
