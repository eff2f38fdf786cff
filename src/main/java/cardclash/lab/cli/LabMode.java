package cardclash.lab.cli;

import cardclash.core.game.Game;
import cardclash.core.playbook.StudyBook;
import cardclash.lab.analysis.Targets;

/** A mode as it is registered with the lab. */
public record LabMode<G extends Game<G>>(StudyBook<G> book, Pace pace, Targets targets) {
    String id() {
        return book.mode().id();
    }

    LabMode<G> on(StudyBook<G> other) {
        return new LabMode<>(other, pace, targets);
    }
}
