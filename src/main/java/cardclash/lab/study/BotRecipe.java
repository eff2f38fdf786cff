package cardclash.lab.study;

import cardclash.core.game.Game;
import cardclash.core.playbook.StudyBook;

/** A sort of bot. One that needs a list or a model fits it in the {@code fitting} study. */
public interface BotRecipe {
    <G extends Game<G>> BotMaker<G> maker(StudyBook<G> book, Study<G> fitting);
}
