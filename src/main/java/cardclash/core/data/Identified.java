package cardclash.core.data;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Content or a phase that saves name by a stable id. */
public interface Identified {
    String id();

    static List<String> ids(List<? extends Identified> all) {
        List<String> ids = new ArrayList<>();
        for (Identified each : all) {
            ids.add(each.id());
        }
        return ids;
    }

    static <T extends Identified> @Nullable T find(List<T> all, String id) {
        for (T candidate : all) {
            if (candidate.id().equals(id)) {
                return candidate;
            }
        }
        return null;
    }
}
