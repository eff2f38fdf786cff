package cardclash.bots.turn;

import cardclash.core.data.IntList;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** All that tells one position of a turn from another. */
final class Position {
    private final int[] figures;

    Position(IntList figures) {
        this.figures = figures.toArray();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Position that && Arrays.equals(figures, that.figures);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(figures);
    }
}
