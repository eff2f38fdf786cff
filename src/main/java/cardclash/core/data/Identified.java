package cardclash.core.data;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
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

    /** The one that is known to have the id. */
    static <T extends Identified> T get(List<T> all, String id) {
        return Objects.requireNonNull(find(all, id), id);
    }

    static <T extends Identified> List<T> each(List<T> all, List<String> ids) {
        List<T> found = new ArrayList<>();
        for (String id : ids) {
            found.add(get(all, id));
        }
        return found;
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
