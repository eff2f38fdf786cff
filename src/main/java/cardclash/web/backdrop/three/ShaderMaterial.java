package cardclash.web.backdrop.three;

import org.teavm.jso.JSClass;
import org.teavm.jso.JSModule;
import org.teavm.jso.JSObject;
import org.teavm.jso.JSProperty;
import org.teavm.jso.core.JSMapLike;

/** A surface drawn by GLSL of our own. */
@JSClass
@JSModule(Three.MODULE)
public class ShaderMaterial implements JSObject {

    @JSProperty
    public native JSMapLike<Uniform> getUniforms();

    @JSProperty
    public native void setVertexShader(String source);

    @JSProperty
    public native void setFragmentShader(String source);

    @JSProperty
    public native void setTransparent(boolean transparent);

    @JSProperty
    public native void setDepthWrite(boolean write);

    @JSProperty
    public native void setBlending(int blending);
}
