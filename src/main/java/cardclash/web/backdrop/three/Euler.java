package cardclash.web.backdrop.three;

import org.teavm.jso.JSClass;
import org.teavm.jso.JSModule;
import org.teavm.jso.JSObject;

/** A rotation in radians about each axis. */
@JSClass
@JSModule(Three.MODULE)
public class Euler implements JSObject {

    public native void set(double x, double y, double z);
}
