package cardclash.web.backdrop.three;

import org.teavm.jso.JSClass;
import org.teavm.jso.JSModule;
import org.teavm.jso.JSObject;

/** A point, a direction or a scale. */
@JSClass
@JSModule(Three.MODULE)
public class Vector3 implements JSObject {

    public native void set(double x, double y, double z);

    public native void setScalar(double value);
}
