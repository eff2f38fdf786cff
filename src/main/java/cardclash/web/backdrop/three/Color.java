package cardclash.web.backdrop.three;

import org.teavm.jso.JSClass;
import org.teavm.jso.JSModule;
import org.teavm.jso.JSObject;

/** Red, green and blue, each from 0 to 1. */
@JSClass
@JSModule(Three.MODULE)
public class Color implements JSObject {

    public native void setRGB(double red, double green, double blue);
}
