package cardclash.web.extras;

import cardclash.bots.Hint;
import cardclash.core.Game;
import cardclash.core.Json;
import cardclash.core.Playbook;
import cardclash.web.shell.Adviser;
import org.jspecify.annotations.Nullable;

/** Lends the page a {@link Hint}. Setting one up takes steps of its own, since cold code is slow on a phone. */
public final class Coach implements Adviser {
    private final Question<?> question;

    /** Each part is made when it is first needed. */
    private static final class Question<G extends Game<G>> {
        private final Playbook<G> book;
        private final String snapshot;
        private @Nullable G game;
        private @Nullable Hint<G> hint;

        Question(Playbook<G> book, String snapshot) {
            this.book = book;
            this.snapshot = snapshot;
        }

        G game() {
            if (game == null) {
                game = book.mode().load(Json.parse(snapshot));
            }
            return game;
        }

        Hint<G> hint() {
            if (hint == null) {
                hint = new Hint<>(book, game());
            }
            return hint;
        }
    }

    private Coach(Question<?> question) {
        this.question = question;
    }

    public static <G extends Game<G>> Adviser on(Playbook<G> book, String snapshot) {
        return new Coach(new Question<>(book, snapshot));
    }

    @Override
    public boolean step() {
        if (question.game == null) {
            question.game();
        } else if (question.hint == null) {
            question.hint();
        } else {
            return question.hint.step();
        }
        return true;
    }

    @Override
    public int action() {
        return question.hint().action();
    }

    @Override
    public String words() {
        return question.hint().words();
    }

    @Override
    public boolean helps() {
        return question.hint().isAdvice();
    }
}
