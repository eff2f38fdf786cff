package cardclash.web.backdrop.three;

import org.teavm.jso.JSClass;
import org.teavm.jso.JSModule;
import org.teavm.jso.JSObject;

/** A transform. */
@JSClass
@JSModule(Three.MODULE)
public class Matrix4 implements JSObject {}
