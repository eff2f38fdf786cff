package cardclash.core.data;

import java.util.ArrayList;
import java.util.List;

/** For lists that are replaced rather than changed, so that copies of a game can share them. */
public final class Lists {
    private Lists() {}

    public static <T> List<T> plus(List<T> list, T more) {
        List<T> longer = new ArrayList<>(list.size() + 1);
        longer.addAll(list);
        longer.add(more);
        return longer;
    }
}
