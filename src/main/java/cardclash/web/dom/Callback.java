package cardclash.web.dom;

import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;

/** A function that the browser calls back with a text. */
@JSFunctor
@FunctionalInterface
public interface Callback extends JSObject {
    void call(String text);
}
