package cardclash.lab.analysis;

import cardclash.core.playbook.StudyBook;
import java.util.Arrays;
import java.util.Locale;

/** The three parts of a run that battle tests stand for. */
enum Stage {
    EARLY,
    MID,
    LATE;

    int battle(StudyBook<?> book) {
        return book.stages().get(Arrays.asList(values()).indexOf(this));
    }

    String label() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** A battle belongs to the stage whose typical battle is nearest, and to the earlier one on a tie. */
    static Stage nearest(StudyBook<?> book, int battle) {
        Stage nearest = EARLY;
        for (Stage stage : values()) {
            if (Math.abs(stage.battle(book) - battle) < Math.abs(nearest.battle(book) - battle)) {
                nearest = stage;
            }
        }
        return nearest;
    }
}
