package cardclash.web.backdrop.three;

import org.teavm.jso.JSClass;
import org.teavm.jso.JSModule;

/** The root of what is drawn. */
@JSClass
@JSModule(Three.MODULE)
public class Scene extends Object3D {}
