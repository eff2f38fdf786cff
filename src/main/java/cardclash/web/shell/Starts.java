package cardclash.web.shell;

import cardclash.core.game.Game;
import cardclash.core.game.Seeds;
import cardclash.store.Daily;
import cardclash.store.Run;
import cardclash.store.Session;
import cardclash.web.dom.Address;
import cardclash.web.dom.Notices;

/** The ways to start a run, which differ in the seed that they deal. */
final class Starts<G extends Game<G>> {
    private final Session<G> session;
    private final Navigator<G> navigator;

    Starts(Session<G> session, Navigator<G> navigator) {
        this.session = session;
        this.navigator = navigator;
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
        if (navigator.refusesAsReplay()) {
            return;
        }
        Run<G> run =
                session.deal(Address.randomWord(12), seed.isEmpty() ? Address.randomWord(6) : seed, !seed.isEmpty());
        navigator.begin(run);
        if (!seed.equals(asked) && Seeds.isTooLong(asked, Address.UNICODE)) {
            Notices.show(
                    Navigator.SEED_NOTICE, "✨", "That text is long, so all of it was made into the seed " + seed + ".");
        } else if (run.daily().isEmpty() && !Daily.dateIn(seed).isEmpty()) {
            Notices.show(
                    Navigator.SEED_NOTICE, "✨", "This is another day's run, so it does not count towards your streak.");
        }
    }
}
