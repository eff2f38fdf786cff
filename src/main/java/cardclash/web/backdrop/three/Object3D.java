package cardclash.web.backdrop.three;

import org.teavm.jso.JSClass;
import org.teavm.jso.JSModule;
import org.teavm.jso.JSObject;
import org.teavm.jso.JSProperty;

/** Anything with a place in the scene. */
@JSClass
@JSModule(Three.MODULE)
public class Object3D implements JSObject {

    @JSProperty
    public native Vector3 getPosition();

    @JSProperty
    public native Euler getRotation();

    @JSProperty
    public native Vector3 getScale();

    @JSProperty
    public native Matrix4 getMatrix();

    @JSProperty
    public native void setFrustumCulled(boolean culled);

    @JSProperty
    public native void setRenderOrder(int order);

    public native void add(Object3D child);

    public native void lookAt(double x, double y, double z);

    public native void updateMatrix();
}
