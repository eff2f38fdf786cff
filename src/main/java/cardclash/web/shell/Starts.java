package cardclash.web.shell;

import cardclash.core.game.Game;
import cardclash.core.game.Seeds;
import cardclash.core.pack.PackStack;
import cardclash.store.Daily;
import cardclash.store.Run;
import cardclash.store.Session;
import cardclash.web.dom.Address;
import cardclash.web.dom.Notices;

/** The ways to start a run, which differ in the seed that they deal. */
final class Starts<G extends Game<G>> {
    private final Session<G> session;
    private final OnScreen<G> onScreen;
    private final Navigator<G> navigator;
    private final PackStack today;

    Starts(Session<G> session, OnScreen<G> onScreen, Navigator<G> navigator, PackStack today) {
        this.session = session;
        this.onScreen = onScreen;
        this.navigator = navigator;
        this.today = today;
    }

    /** Start Run: the address's seed, if it has one. */
    void first() {
        first(packs());
    }

    /** The same with some packs. */
    void first(PackStack packs) {
        start(Address.seed(), Address.parameter("seed"), packs);
    }

    /** Restart Run repeats a seed that the player chose, the daily one included. */
    void restart() {
        if (Handover.is(Handover.TRY)) {
            Address.reload();
        } else if (session.hasRun() && session.run().hasChosenSeed()) {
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
        start(Seeds.typed(text, Address.UNICODE), text, packs());
    }

    /** An empty seed is drawn at random. */
    void exactly(String seed) {
        start(seed, seed, packs());
    }

    /** Deals the replay's seed from its start, with its packs. */
    void watchedSeed() {
        Run<G> watched = onScreen.run();
        navigator.begin(session.deal(
                Address.randomWord(12), watched.seed(), true, watched.packs().isBuiltIn() ? today : watched.packs()));
    }

    /** A run with packs is followed by another with the same. */
    private PackStack packs() {
        return onScreen.isPlaying() && !session.run().packs().isBuiltIn()
                ? session.run().packs()
                : today;
    }

    private void start(String seed, String asked, PackStack packs) {
        if (navigator.refusesAsReplay()) {
            return;
        }
        Run<G> run = session.deal(
                Address.randomWord(12), seed.isEmpty() ? Address.randomWord(6) : seed, !seed.isEmpty(), packs);
        navigator.begin(run);
        if (!seed.equals(asked) && Seeds.isTooLong(asked, Address.UNICODE)) {
            Notices.show(
                    Navigator.SEED_NOTICE, "✨", "That text is long, so all of it was made into the seed " + seed + ".");
        } else if (run.ranked() && run.daily().isEmpty() && !Daily.dateIn(seed).isEmpty()) {
            Notices.show(
                    Navigator.SEED_NOTICE, "✨", "This is another day's run, so it does not count towards your streak.");
        }
    }
}
