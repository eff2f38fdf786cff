package cardclash.web.backdrop.three;

import org.teavm.jso.JSClass;
import org.teavm.jso.JSModule;
import org.teavm.jso.JSObject;

/** A flat outline. */
@JSClass
@JSModule(Three.MODULE)
public class Shape implements JSObject {

    public native void absarc(double x, double y, double radius, double startAngle, double endAngle);
}
