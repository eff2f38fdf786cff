package cardclash.web.backdrop.three;

import org.teavm.jso.JSClass;
import org.teavm.jso.JSModule;

/** A rectangular grid. */
@JSClass
@JSModule(Three.MODULE)
public class PlaneGeometry extends BufferGeometry {
    public PlaneGeometry(double width, double height, int columns, int rows) {}
}
