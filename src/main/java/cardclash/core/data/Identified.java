package cardclash.core.data;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Content or a phase that saves name by a stable id. */
public interface Identified {
    String id();

    static <T extends Identified> @Nullable T find(List<T> all, String id) {
        for (T candidate : all) {
            if (candidate.id().equals(id)) {
                return candidate;
            }
        }
        return null;
    }
}
