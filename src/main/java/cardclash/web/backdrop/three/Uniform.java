package cardclash.web.backdrop.three;

import org.teavm.jso.JSClass;
import org.teavm.jso.JSModule;
import org.teavm.jso.JSObject;
import org.teavm.jso.JSProperty;

/** A value that shaders read. */
@JSClass
@JSModule(Three.MODULE)
public class Uniform implements JSObject {
    public Uniform(double value) {}

    public Uniform(Color value) {}

    @JSProperty
    public native void setValue(double value);
}
