package cardclash.store;

import cardclash.Books;
import cardclash.Modes;
import cardclash.bots.RandomBot;
import cardclash.core.game.Events;
import cardclash.core.game.Game;
import cardclash.core.game.Mode;
import cardclash.core.pack.PackStack;
import java.util.ArrayList;
import java.util.List;

/** One load of the page: a new one on the same store is a reload, or a second tab. */
final class Visit<G extends Game<G>> implements Vault.Listener {
    static final RunReader READER = (mode, document) -> List.of(
                    Books.format(Modes.CLASSIC), Books.format(Modes.FORGE), Books.format(Modes.AUTO))
            .get(ModeName.ALL.indexOf(mode))
            .read(document);

    final List<String> told = new ArrayList<>();
    final List<String> details = new ArrayList<>();
    final Vault vault;
    final Session<G> session;
    final History history;
    private final Calendar calendar;
    private final PackStack today;
    boolean warned;

    Visit(Mode<G> rules, FakeStore store) {
        this(Books.format(rules), store);
    }

    Visit(RunFormat<G> format, FakeStore store) {
        today = format.today();
        calendar = store.calendar;
        vault = new Vault(store, this);
        history = new History(vault);
        session = new Session<>(format, vault, calendar);
        vault.probe();
        session.resume();
    }

    /** The seed is also the run's id. */
    Visit<G> start(String seed) {
        return start(seed, seed);
    }

    Visit<G> start(String id, String seed) {
        return start(id, seed, today);
    }

    Visit<G> start(String id, String seed, PackStack packs) {
        session.start(session.deal(id, seed, true, packs), "");
        return this;
    }

    Visit<G> play(int moves) {
        return play(moves, 1);
    }

    /** Plays at random until the run is over, or for so many moves. */
    Visit<G> play(int moves, int style) {
        RandomBot<G> bot = new RandomBot<>(style);
        for (int i = 0; i < moves && !session.run().hasEnded(); i++) {
            session.act(bot.choose(game()), Events.NONE);
        }
        return this;
    }

    Visit<G> finish() {
        return play(Integer.MAX_VALUE);
    }

    Visit<G> enter(String name) {
        session.enter(name);
        return this;
    }

    String export() {
        return Backup.export(vault, READER, calendar);
    }

    /** Imports as the page does, from the title, and returns how many runs that brought. */
    int restore(String file) {
        Backup backup = Backup.read(Backup.parse(file), READER);
        session.leave("");
        int gained = backup.restore(vault, READER, calendar);
        session.resume();
        return gained;
    }

    G game() {
        return session.run().game();
    }

    String state() {
        return game().save().toString();
    }

    /** The history as a player sees it. */
    List<SavedRun> runs() {
        return history.all().stream()
                .map(History.Entry::run)
                .filter(SavedRun::isTouched)
                .toList();
    }

    List<String> seeds() {
        return runs().stream().map(run -> run.standing().seed()).toList();
    }

    List<Leader> leaders() {
        return session.scores().leaders();
    }

    List<String> leaderNames() {
        return leaders().stream().map(Leader::name).toList();
    }

    @Override
    public void unreadable(String message, String detail) {
        told.add(message);
        details.add(detail);
    }

    @Override
    public void saving(boolean working) {
        warned = !working;
    }
}
