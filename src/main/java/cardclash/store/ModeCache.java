package cardclash.store;

import cardclash.core.data.DataException;
import cardclash.core.game.Mode;
import cardclash.core.game.Rulebook;
import cardclash.core.pack.Pack;
import cardclash.core.pack.PackException;
import cardclash.core.pack.PackStack;
import org.jspecify.annotations.Nullable;

/** Builds a mode from a stack of packs, and keeps the last one, since a page asks for the same one again and again. */
public final class ModeCache<M extends Mode<?>> {
    private final Rulebook<M> rulebook;
    private @Nullable M last;

    public ModeCache(Rulebook<M> rulebook) {
        this.rulebook = rulebook;
    }

    public Rulebook<M> rulebook() {
        return rulebook;
    }

    /** Throws a {@link DataException} if the edition is unknown, or a pack has problems. */
    public M of(PackStack stack) {
        PackStack held = last == null ? null : last.ruleset().packs();
        if (last == null
                || held == null
                || held.edition() != stack.edition()
                || held.challenge().code() != stack.challenge().code()
                || !isSame(held, stack)) {
            try {
                last = rulebook.mode(stack);
            } catch (PackException refused) {
                throw new DataException("its pack has a problem on "
                        + withoutStop(refused.problems().get(0).text()));
            }
        }
        return last;
    }

    /** A pack's problems may be in lines that its compact text leaves out. */
    private static boolean isSame(PackStack held, PackStack asked) {
        for (Pack pack : asked.packs()) {
            if (!pack.isWellFormed()) {
                return false;
            }
        }
        return held.texts().equals(asked.texts());
    }

    private static String withoutStop(String sentence) {
        return sentence.substring(0, sentence.length() - 1);
    }
}
