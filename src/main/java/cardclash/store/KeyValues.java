package cardclash.store;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A store of text by key, such as localStorage. No method throws. */
public interface KeyValues {
    @Nullable
    String get(String key);

    /** Returns false, and changes nothing, if the store is full or blocked. */
    boolean put(String key, String value);

    void remove(String key);

    List<String> keys();
}
