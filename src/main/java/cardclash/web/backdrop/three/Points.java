package cardclash.web.backdrop.three;

import org.teavm.jso.JSClass;
import org.teavm.jso.JSModule;

/** A sprite at each vertex. */
@JSClass
@JSModule(Three.MODULE)
public class Points extends Object3D {
    public Points(BufferGeometry geometry, ShaderMaterial material) {}
}
