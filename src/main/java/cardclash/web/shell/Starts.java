package cardclash.web.shell;

import cardclash.core.game.Game;
import cardclash.core.game.Ladder;
import cardclash.core.game.Seeds;
import cardclash.core.pack.Challenge;
import cardclash.core.pack.PackStack;
import cardclash.store.Daily;
import cardclash.store.Run;
import cardclash.store.RunFormat;
import cardclash.store.Session;
import cardclash.web.dom.Address;
import cardclash.web.dom.Notices;

/** The ways to start a run, which differ in the seed that they deal. */
final class Starts<G extends Game<G>> {
    private static final String TIER = "tier";

    private final Session<G> session;
    private final OnScreen<G> onScreen;
    private final Navigator<G> navigator;
    private final PackStack today;
    private final Ladder ladder;

    Starts(Session<G> session, OnScreen<G> onScreen, Navigator<G> navigator, RunFormat<G> format) {
        this.session = session;
        this.onScreen = onScreen;
        this.navigator = navigator;
        today = format.today();
        ladder = format.ladder();
    }

    /** Start Run: the address's seed, if it has one. */
    void first() {
        first(packs());
    }

    /** A new run at a tier that the player has picked. */
    void atTier(int tier) {
        Address.drop(TIER);
        if (onScreen.isPlaying()) {
            Address.dropSeed();
        }
        first(today.with(Challenge.ofTier(tier)));
    }

    /** A past run's seed, at its tier. */
    void repeat(String seed, int tier) {
        start(seed, seed, today.with(Challenge.ofTier(Math.min(tier, topTier()))));
    }

    int topTier() {
        return ladder.tiers().size();
    }

    /** That of the run in play; or the address's, earned or not; or else the last run's, if it is open. */
    int tier() {
        int last = session.hasRun() ? session.run().packs().challenge().tier() : 0;
        int wanted = onScreen.isPlaying()
                ? last
                : Address.parameter(TIER).isEmpty()
                        ? Math.min(last, session.tierWins().open())
                        : Address.number(TIER);
        return Math.max(0, Math.min(topTier(), wanted));
    }

    /** Says so if the address asks for a tier that the mode lacks. */
    void checkAddress() {
        String asked = Address.parameter(TIER);
        if (!asked.isEmpty() && !asked.equals(String.valueOf(tier()))) {
            Notices.show(
                    Navigator.SEED_NOTICE,
                    "⚠️",
                    topTier() == 0
                            ? "This mode has no tiers."
                            : "Tiers go from 0 to " + topTier() + ", so Start Run plays tier " + tier() + ".");
        }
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
                Address.randomWord(12),
                watched.seed(),
                true,
                watched.packs().isBuiltIn()
                        ? today.with(
                                Challenge.ofTier(watched.packs().challenge().tier()))
                        : watched.packs()));
    }

    /** A run with packs is followed by another with the same. */
    private PackStack packs() {
        return onScreen.isPlaying() && !session.run().packs().isBuiltIn()
                ? session.run().packs()
                : today.with(Challenge.ofTier(tier()));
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
        int twist = run.packs().challenge().twist();
        if (twist > 0) {
            Notices.show(
                    Navigator.TWIST_NOTICE,
                    "🌀",
                    ladder.twist(twist).name() + ": " + ladder.twist(twist).about());
        }
    }
}
