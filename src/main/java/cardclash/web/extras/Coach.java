package cardclash.web.extras;

import cardclash.bots.Hint;
import cardclash.core.Game;
import cardclash.core.Json;
import cardclash.core.Playbook;
import cardclash.web.shell.Adviser;

/** Lends the page a {@link Hint}. */
public final class Coach implements Adviser {
    private final Hint<?> hint;

    private Coach(Hint<?> hint) {
        this.hint = hint;
    }

    public static <G extends Game<G>> Adviser on(Playbook<G> book, String snapshot) {
        return new Coach(new Hint<>(book, book.mode().load(Json.parse(snapshot))));
    }

    @Override
    public boolean step() {
        return hint.step();
    }

    @Override
    public int action() {
        return hint.action();
    }

    @Override
    public String words() {
        return hint.words();
    }

    @Override
    public boolean helps() {
        return hint.isAdvice();
    }
}
