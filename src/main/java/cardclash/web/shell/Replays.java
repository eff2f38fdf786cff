package cardclash.web.shell;

import cardclash.core.data.DataException;
import cardclash.core.game.Game;
import cardclash.core.game.Replay;
import cardclash.core.pack.PackStack;
import cardclash.store.ModeName;
import cardclash.store.RunFormat;
import cardclash.web.coach.Note;
import cardclash.web.dom.Address;
import cardclash.web.dom.Back;
import cardclash.web.dom.Later;
import cardclash.web.dom.Notices;
import cardclash.web.panels.ReviewDialog;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Opens the replay viewer, and keeps the page's address in step with it. */
final class Replays<G extends Game<G>> {
    /** In an address with a replay, it asks for the review as well. */
    private static final String REVIEW = "review";

    /** In an address with a replay, how many moves to skip. */
    private static final String AT = "at";

    private final RunFormat<G> format;
    private final OnScreen<G> onScreen;
    private final Presenter<G> presenter;
    private final Navigator<G> navigator;
    private final Starts<G> starts;
    private final RunGuard guard;
    private final Hints hints;
    private final ReviewDialog reviews;
    /** The mistakes of the run that was reviewed last, and its code. */
    private List<Note> notes = List.of();

    private String notedCode = "";

    Replays(
            RunFormat<G> format,
            OnScreen<G> onScreen,
            Presenter<G> presenter,
            Navigator<G> navigator,
            Starts<G> starts,
            RunGuard guard,
            Hints hints,
            ReviewDialog reviews) {
        this.reviews = reviews;
        this.format = format;
        this.onScreen = onScreen;
        this.presenter = presenter;
        this.navigator = navigator;
        this.starts = starts;
        this.guard = guard;
        this.hints = hints;
    }

    /** Opens the replay that the address holds, or closes one that it no longer does. */
    void followAddress() {
        String code = ReplayAddress.code();
        if (code != null) {
            Later.run(() -> follow(code));
        } else if (onScreen.isWatching()) {
            navigator.leaveReplay();
        }
    }

    private void follow(String code) {
        open(code, Address.number(AT), presenter.screen().replayGreeting());
        Address.drop(AT);
        if (!Address.parameter(REVIEW).isEmpty() && onScreen.isWatching()) {
            Address.drop(REVIEW);
            review(code);
        }
    }

    /** Another mode's run is reviewed on that mode's page, where its mistakes can be shown. */
    void review(String code) {
        for (ModeName mode : ModeName.ALL) {
            if (code.startsWith(mode.id().substring(0, 1)) && !mode.is(format.mode())) {
                guard.beforeLeaving(() -> ReplayAddress.visit(mode.id() + "&" + REVIEW + "=1", code));
                return;
            }
        }
        reviews.open(code, (found, place) -> {
            notes = found;
            notedCode = code;
            open(code, found.get(place).move(), "");
        });
    }

    void open(String code) {
        Later.run(() -> open(code, 0, ""));
    }

    /** Opens the viewer after so many moves. */
    private void open(String code, int move, String greeting) {
        Spectator<G> spectator;
        Replay.Stop stop;
        try {
            Replay replay = Replay.decode(code);
            ModeName mode = ModeName.withInitial(replay.initial(), "replay");
            if (!mode.is(format.mode())) {
                guard.beforeLeaving(() -> ReplayAddress.visit(mode.id(), code));
                return;
            }
            stop = replay.stop(format.rules(replay));
            spectator =
                    new Spectator<>(stop == null ? replay : replay.part(0, stop.moves()), format, onScreen, presenter);
        } catch (DataException e) {
            refuse(code, e);
            return;
        }
        Notices.hide(Navigator.REPLAY_NOTICE);
        ReplayAddress.show(format.mode().id(), code);
        Back.catchNext();
        spectator.setPaused(true);
        spectator.seek(move);
        navigator.refreshRun();
        new ReplayBar(
                        spectator,
                        () -> navigator.playOn(spectator.takeUp()),
                        starts::watchedSeed,
                        navigator::leaveReplay,
                        () -> review(code),
                        hints::pointAt)
                .open(
                        remarkOn(stop, greeting.isEmpty() || !spectator.reachesAnEnding() ? "" : greeting),
                        code.equals(notedCode) ? notes : List.of());
    }

    private String remarkOn(Replay.@Nullable Stop stop, String otherwise) {
        if (stop != null) {
            return "This replay stops early, as the rules do not allow its move " + (stop.moves() + 1) + ": "
                    + stop.reason();
        }
        PackStack packs = onScreen.run().packs();
        return packs.isBuiltIn() ? otherwise : "Played with a pack: " + packs.names();
    }

    private void refuse(String code, DataException cause) {
        boolean fromAddress = code.equals(ReplayAddress.code());
        if (onScreen.isWatching()) {
            navigator.leaveReplay();
        }
        if (fromAddress) {
            // The link stays, to be mended or passed on.
            ReplayAddress.show(format.mode().id(), code);
        }
        Notices.show(Navigator.REPLAY_NOTICE, "⚠️", String.valueOf(cause.getMessage()));
    }
}
