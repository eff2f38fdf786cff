package cardclash.web.worker;

import cardclash.bots.judge.Workbench;
import cardclash.bots.value.Evaluation;
import cardclash.core.game.Game;
import cardclash.core.game.Mode;
import cardclash.core.game.Rulebook;
import cardclash.core.pack.Pack;
import cardclash.core.pack.PackStack;
import cardclash.core.playbook.StudyBook;
import cardclash.store.ModeCache;
import cardclash.store.RunFormat;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A mode as it is registered with the worker. It keeps the evaluation of the rules last asked about. */
public final class Coached<M extends Mode<G>, G extends Game<G>> {
    private final ModeCache<M> modes;
    private final Function<M, StudyBook<G>> books;
    private @Nullable Evaluation<G> last;

    Coached(Rulebook<M> rulebook, Function<M, StudyBook<G>> books) {
        modes = new ModeCache<>(rulebook);
        this.books = books;
    }

    RunFormat<G> format() {
        return new RunFormat<>(modes);
    }

    Evaluation<G> evaluation(PackStack packs) {
        M mode = modes.of(packs);
        if (last == null || last.book().mode() != mode) {
            last = Evaluation.shipped(books.apply(mode));
        }
        return last;
    }

    Workbench<G> bench(Pack pack) {
        return Workbench.of(modes.rulebook(), books, pack);
    }
}
