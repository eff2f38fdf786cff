package cardclash.web.backdrop.three;

import org.teavm.jso.JSClass;
import org.teavm.jso.JSModule;
import org.teavm.jso.JSProperty;

/** A camera whose field of view is vertical and in degrees. */
@JSClass
@JSModule(Three.MODULE)
public class PerspectiveCamera extends Object3D {

    @JSProperty
    public native void setFov(double degrees);

    @JSProperty
    public native void setAspect(double aspect);

    public native void updateProjectionMatrix();
}
