package cardclash.web.backdrop.three;

import org.teavm.jso.JSClass;
import org.teavm.jso.JSModule;

/** A surface. */
@JSClass
@JSModule(Three.MODULE)
public class Mesh extends Object3D {
    public Mesh(BufferGeometry geometry, ShaderMaterial material) {}
}
