package cardclash.web.dom;

import cardclash.store.KeyValues;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;

/** localStorage. Even reading the property can throw, so every call is guarded. */
public final class BrowserStore implements KeyValues {
    @Override
    public @Nullable String get(String key) {
        return read(key);
    }

    @Override
    public boolean put(String key, String value) {
        return write(key, value);
    }

    @Override
    public void remove(String key) {
        delete(key);
    }

    @Override
    public List<String> keys() {
        return List.of(names());
    }

    @JSBody(params = "key", script = "try { return localStorage.getItem(key); } catch (e) { return null; }")
    private static native @Nullable String read(String key);

    @JSBody(
            params = {"key", "value"},
            script = "try { localStorage.setItem(key, value); return true; } catch (e) { return false; }")
    private static native boolean write(String key, String value);

    @JSBody(params = "key", script = "try { localStorage.removeItem(key); } catch (e) {}")
    private static native void delete(String key);

    @JSBody(script = "try { return Object.keys(localStorage).sort(); } catch (e) { return []; }")
    private static native String[] names();
}
