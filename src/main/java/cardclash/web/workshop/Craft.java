package cardclash.web.workshop;

import cardclash.bots.judge.Workbench;
import cardclash.core.data.Identified;
import cardclash.core.game.Game;
import cardclash.core.game.Mode;
import cardclash.core.game.Rulebook;
import cardclash.core.pack.Pack;
import cardclash.core.playbook.StudyBook;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.teavm.jso.dom.html.HTMLElement;

/** A mode as it is registered with the Workshop. {@code faces} paints a card by its id, as the game does. */
record Craft<M extends Mode<G>, G extends Game<G>>(
        Rulebook<M> rulebook, Function<M, StudyBook<G>> books, BiFunction<M, String, HTMLElement> faces)
        implements Identified {
    @Override
    public String id() {
        return rulebook.id();
    }

    Workbench<G> bench(Pack pack) {
        return Workbench.of(rulebook, books, pack);
    }

    @SuppressWarnings("unchecked") // The mode was made by this rulebook.
    HTMLElement face(Mode<?> mode, String id) {
        return faces.apply((M) mode, id);
    }
}
