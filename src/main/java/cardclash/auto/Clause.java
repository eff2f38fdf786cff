package cardclash.auto;

import cardclash.core.data.Identified;
import org.jspecify.annotations.Nullable;

/** A change to a hit, to the number of passes, or to the card once it is played. It counts while its condition holds. */
record Clause(
        Kind kind, Sum amount, boolean forever, @Nullable Check condition) {
    enum Kind implements Identified {
        ADD("add"),
        MUL("mul"),
        CRIT("crit"),
        STEAL("steal"),
        MISS("miss"),
        REPEAT("repeat"),
        GROW("grow"),
        GROW_DOUBLE("grow-x2"),
        GROW_TIMES("grow-times");

        private final String id;

        Kind(String id) {
            this.id = id;
        }

        @Override
        public String id() {
            return id;
        }

        boolean grows() {
            return ordinal() >= GROW.ordinal();
        }
    }

    boolean applies(Battle battle) {
        return condition == null || condition.holds(battle);
    }
}
