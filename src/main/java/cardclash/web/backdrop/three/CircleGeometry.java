package cardclash.web.backdrop.three;

import org.teavm.jso.JSClass;
import org.teavm.jso.JSModule;

/** A disc. */
@JSClass
@JSModule(Three.MODULE)
public class CircleGeometry extends BufferGeometry {
    public CircleGeometry(double radius, int segments) {}
}
