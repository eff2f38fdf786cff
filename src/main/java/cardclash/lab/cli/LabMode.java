package cardclash.lab.cli;

import cardclash.core.game.Game;
import cardclash.core.game.Mode;
import cardclash.core.game.Rulebook;
import cardclash.core.pack.PackStack;
import cardclash.core.playbook.StudyBook;
import cardclash.lab.analysis.Targets;
import java.util.function.Function;

/** A mode as it is registered with the lab. {@code books} checks a stack of packs and opens the mode that it makes. */
public record LabMode<G extends Game<G>>(
        Rulebook<?> rulebook, Function<PackStack, StudyBook<G>> books, Pace pace, Targets targets) {
    static <M extends Mode<G>, G extends Game<G>> LabMode<G> of(
            Rulebook<M> rulebook, Function<M, StudyBook<G>> book, Pace pace, Targets targets) {
        return new LabMode<>(rulebook, packs -> book.apply(rulebook.mode(packs)), pace, targets);
    }

    String id() {
        return rulebook.id();
    }

    /** Today's edition, with no pack. */
    public StudyBook<G> book() {
        return books.apply(rulebook.today());
    }
}
