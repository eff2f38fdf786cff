package cardclash.core.old;

import cardclash.core.data.Text;
import org.jspecify.annotations.Nullable;

/** An effect that waits for a moment. The engine names moments, never the relic or enemy that waits for one. */
public record Trigger<B>(Moment moment, @Nullable Condition<B> condition, Effect<B> effect) {
    /** Each mode has an enum of these. */
    public interface Moment {
        int ordinal();

        /** The start of a sentence, such as "At round end". */
        String text();
    }

    public boolean isDue(B battle) {
        return condition == null || condition.holds(battle);
    }

    public String text(int level) {
        return moment.text() + (condition == null ? "" : ", if " + condition.text()) + ", "
                + Text.uncapitalised(effect.text(level));
    }
}
