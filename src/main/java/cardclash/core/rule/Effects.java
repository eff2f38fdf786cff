package cardclash.core.rule;

import java.util.List;

/** Runs effects whose words are {@link Verb}s, with their conditions and {@link Repeat}s. */
public final class Effects {
    private Effects() {}

    public static <B extends Dice> void run(Rule<B> rule, B battle) {
        List<Phrase<B>> parts = rule.parts();
        for (int i = 0; i < parts.size(); i++) {
            run(parts.get(i), battle);
        }
    }

    public static <B extends Dice> void run(Phrase<B> effect, B battle) {
        if (effect.applies(battle)) {
            Verb<B> verb = verbOf(effect);
            for (int left = times(effect, battle); left > 0; left--) {
                verb.apply(battle, Math.max(0, effect.amount.value(battle)));
            }
        } else if (effect.otherwise != null) {
            run(effect.otherwise, battle);
        }
    }

    /** How often the effect happens now. */
    public static <B extends Dice> int times(Phrase<B> effect, B battle) {
        Phrase<B> times = effect.clause(Repeat.TIMES);
        if (times == null) {
            return 1;
        }
        int least = effect.clause(Repeat.AT_LEAST_ONCE) == null ? 0 : 1;
        return Math.max(least, Math.min(Repeat.MOST, times.amount.value(battle)));
    }

    // A vocabulary takes only verbs of its own B.
    @SuppressWarnings("unchecked")
    static <B extends Dice> Verb<B> verbOf(Phrase<B> effect) {
        return (Verb<B>) effect.word();
    }
}
