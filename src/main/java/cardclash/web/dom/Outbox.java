package cardclash.web.dom;

import org.teavm.jso.JSBody;

/** The ways in which text leaves the page. In each script the promise catches a missing method and a refusal alike. */
public final class Outbox {
    private Outbox() {}
    /** By the device's share sheet. {@code failed} is given the error's name. */
    @JSBody(
            params = {"text", "url", "done", "failed"},
            script =
                    "new Promise(function(resolve) { resolve(navigator.share({text: text, url: url})); }).then(function() { done(''); }, function(error) { failed('' + error.name); });")
    public static native void share(String text, String url, Callback done, Callback failed);

    @JSBody(
            params = {"text", "done", "failed"},
            script =
                    "new Promise(function(resolve) { resolve(navigator.clipboard.writeText(text)); }).then(function() { done(''); }, function(error) { failed('' + error); });")
    public static native void copy(String text, Callback done, Callback failed);

    @JSBody(
            params = {"name", "type", "text"},
            script =
                    "Object.assign(document.createElement('a'), {download: name, href: URL.createObjectURL(new Blob([text], {type: type}))}).click();")
    public static native void download(String name, String type, String text);

    /** This copy of the game, for a link to it. */
    @JSBody(script = "return location.origin + location.pathname;")
    public static native String site();
}
