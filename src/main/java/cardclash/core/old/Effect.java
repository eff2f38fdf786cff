package cardclash.core.old;

import java.util.ArrayList;
import java.util.List;

/**
 * One thing that a card does, as immutable data that also gives its own wording.
 *
 * @param <B> the mode's battle, so that another mode's verb does not compile
 */
public interface Effect<B> {
    void apply(B battle, int level);

    /** One or more whole sentences. */
    String text(int level);

    static <B> String textOf(List<? extends Effect<B>> effects, int level) {
        List<String> sentences = new ArrayList<>();
        for (Effect<B> effect : effects) {
            sentences.add(effect.text(level));
        }
        return String.join(" ", sentences);
    }
}
