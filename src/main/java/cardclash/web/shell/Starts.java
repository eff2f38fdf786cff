package cardclash.web.shell;

import cardclash.core.game.Seeds;
import cardclash.store.Daily;
import cardclash.store.Run;
import cardclash.store.Session;
import cardclash.web.dom.Address;
import cardclash.web.dom.Notices;

/** The ways to start a run, which differ in the seed that they deal. */
final class Starts {
    private static final String TOPIC = "seed";

    private final App<?> app;
    private final Session<?> session;

    Starts(App<?> app, Session<?> session) {
        this.app = app;
        this.session = session;
    }

    /** Start Run: the address's seed, if it has one. */
    void first() {
        start(Address.seed(), Address.parameter("seed"));
    }

    /** Restart Run repeats a seed that the player chose, the daily one included. */
    void restart() {
        if (session.hasRun() && session.run().hasChosenSeed()) {
            exactly(session.run().seed());
        } else {
            first();
        }
    }

    /** Play Again deals a new run, and the address's seed has then served its purpose. */
    void again() {
        Address.dropSeed();
        exactly("");
    }

    void typed(String text) {
        start(Seeds.typed(text, Address.UNICODE), text);
    }

    /** An empty seed is drawn at random. */
    void exactly(String seed) {
        start(seed, seed);
    }

    private void start(String seed, String asked) {
        if (!app.begin(() -> session.start(
                Address.randomWord(12), seed.isEmpty() ? Address.randomWord(6) : seed, !seed.isEmpty()))) {
            return;
        }
        Run<?> run = session.run();
        if (!seed.equals(asked) && Seeds.isTooLong(asked, Address.UNICODE)) {
            Notices.show(TOPIC, "✨", "That text is long, so all of it was made into the seed " + seed + ".");
        } else if (run.daily().isEmpty() && !Daily.dateIn(seed).isEmpty()) {
            Notices.show(TOPIC, "✨", "This is another day's run, so it does not count towards your streak.");
        }
    }

    static void hideNotice() {
        Notices.hide(TOPIC);
    }
}
