package cardclash.web.backdrop.three;

import org.teavm.jso.JSClass;
import org.teavm.jso.JSModule;
import org.teavm.jso.JSProperty;

/** Many copies of a surface in one draw call. */
@JSClass
@JSModule(Three.MODULE)
public class InstancedMesh extends Object3D {
    public InstancedMesh(BufferGeometry geometry, ShaderMaterial material, int count) {}

    @JSProperty
    public native BufferAttribute getInstanceMatrix();

    public native void setMatrixAt(int index, Matrix4 matrix);

    public native void setColorAt(int index, Color color);
}
