package cardclash.store;

import cardclash.core.data.DataException;
import org.jspecify.annotations.Nullable;

/** Lets a reader go on past a damaged part, and remembers the first thing that was wrong. */
public final class Salvage {
    private @Nullable DataException problem;

    public void attempt(Runnable part) {
        try {
            part.run();
        } catch (DataException e) {
            if (problem == null) {
                problem = e;
            }
        }
    }

    @Nullable
    DataException problem() {
        return problem;
    }

    void throwIfDamaged() {
        if (problem != null) {
            throw problem;
        }
    }
}
