package cardclash.bots.judge;

import cardclash.core.game.Game;
import cardclash.core.game.Mode;
import cardclash.core.game.Rulebook;
import cardclash.core.pack.Catalog;
import cardclash.core.pack.Pack;
import cardclash.core.pack.PackStack;
import cardclash.core.playbook.StudyBook;
import java.util.List;
import java.util.function.Function;

/** A mode with some packs over it. {@code books} checks any stack of the mode, and opens it. */
public record Workbench<G extends Game<G>>(
        Rulebook<?> rulebook, Function<PackStack, StudyBook<G>> books, PackStack stack) {
    /** Today's edition, with one pack. */
    public static <M extends Mode<G>, G extends Game<G>> Workbench<G> of(
            Rulebook<M> rulebook, Function<M, StudyBook<G>> books, Pack pack) {
        return new Workbench<>(
                rulebook,
                packs -> books.apply(rulebook.mode(packs)),
                rulebook.today().plus(pack));
    }

    public StudyBook<G> book() {
        return books.apply(stack);
    }

    public Catalog catalog() {
        return rulebook.catalog(stack);
    }

    /** The same edition, with no pack. */
    Workbench<G> bare() {
        return new Workbench<>(rulebook, books, new PackStack(stack.edition(), stack.challenge(), List.of()));
    }

    public Workbench<G> plus(Pack pack) {
        return new Workbench<>(rulebook, books, stack.plus(pack));
    }

    Workbench<G> plus(String sections) {
        return plus(Pack.read("try-out", "[pack]\nname = Try-out\nmode = " + rulebook.id() + "\n" + sections));
    }
}
