package cardclash.web.backdrop.three;

import org.teavm.jso.JSClass;
import org.teavm.jso.JSModule;
import org.teavm.jso.JSObject;

/** Vertices and their attributes. */
@JSClass
@JSModule(Three.MODULE)
public class BufferGeometry implements JSObject {

    public native void setAttribute(String name, BufferAttribute attribute);

    public native void center();

    public native void rotateX(double radians);
}
