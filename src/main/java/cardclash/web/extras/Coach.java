package cardclash.web.extras;

import cardclash.bots.coach.Hint;
import cardclash.core.data.Json;
import cardclash.core.game.Game;
import cardclash.core.playbook.CoachBook;
import cardclash.web.shell.Adviser;
import org.jspecify.annotations.Nullable;

/** Lends the page a {@link Hint}. Setting one up takes steps of its own, since cold code is slow on a phone. */
public final class Coach<G extends Game<G>> implements Adviser {
    private final CoachBook<G> book;
    private final String snapshot;
    private @Nullable G game;
    private @Nullable Hint<G> hint;

    private Coach(CoachBook<G> book, String snapshot) {
        this.book = book;
        this.snapshot = snapshot;
    }

    public static <G extends Game<G>> Adviser on(CoachBook<G> book, String snapshot) {
        return new Coach<>(book, snapshot);
    }

    @Override
    public boolean step() {
        if (game == null) {
            game();
        } else if (hint == null) {
            hint();
        } else {
            return hint.step();
        }
        return true;
    }

    @Override
    public int action() {
        return hint().action();
    }

    @Override
    public String words() {
        return hint().words();
    }

    @Override
    public boolean helps() {
        return hint().isAdvice();
    }

    private G game() {
        if (game == null) {
            game = book.mode().load(Json.parse(snapshot));
        }
        return game;
    }

    private Hint<G> hint() {
        if (hint == null) {
            hint = new Hint<>(book, game());
        }
        return hint;
    }
}
