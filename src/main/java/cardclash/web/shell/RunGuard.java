package cardclash.web.shell;

import static cardclash.web.dom.Dom.button;
import static cardclash.web.dom.Dom.testId;

import cardclash.store.Session;
import cardclash.store.Vault;
import cardclash.web.dom.Dialog;
import cardclash.web.dom.Focus;
import cardclash.web.dom.Notices;

/** Speaks up when a run could be lost: another tab's save, a run that made way, or leaving with nothing stored. */
final class RunGuard {
    private static final String STALE = "stale";
    private static final String REPLACED = "replaced";
    private static final String LEAVING = "leaving";

    private final App<?> app;
    private final Session<?> session;
    private final Vault vault;
    private boolean toldStale;
    private boolean toldReplaced;

    RunGuard(App<?> app, Session<?> session, Vault vault) {
        this.app = app;
        this.session = session;
        this.vault = vault;
    }

    /** Brings Undo restart and the notices up to date. One that was dismissed stays so. */
    void refresh() {
        offerUndoRestart(app.isPlaying() && session.canUndoRestart());
        reportStale(app.isPlaying() && session.isStale());
    }

    /** Whether this tab's run or another's must be chosen first. If so, the player is asked again. */
    boolean awaitsChoice() {
        if (!app.hasRunOpen() || !session.isStale() || session.run().entered()) {
            return false;
        }
        toldStale = false;
        refresh();
        return true;
    }

    boolean runIsUnsaved() {
        return session.hasRun() && (!vault.isSaving() || session.isStale());
    }

    /** Goes to another mode's page, asking first if that would end a run that only this one holds. */
    void beforeLeaving(Runnable go) {
        if (runIsUnsaved()) {
            Notices.show(
                    LEAVING,
                    "⚠️",
                    "This run is not saved, so opening another mode would end it.",
                    testId(button("button small", "Open anyway", go), "leave-anyway"));
        } else {
            go.run();
        }
    }

    private void offerUndoRestart(boolean offered) {
        app.furniture().offerUndoRestart(offered);
        boolean covered = offered && Dialog.holdsThePage();
        if (!covered) {
            Notices.hide(REPLACED);
        } else if (!toldReplaced) {
            Notices.show(
                    REPLACED,
                    "⚠️",
                    "This run took the place of another.",
                    button("button small accent", "Undo restart", app::undoRestart));
        }
        toldReplaced = covered;
    }

    private void reportStale(boolean stale) {
        if (!stale) {
            Notices.hide(STALE);
        } else if (!toldStale) {
            Notices.show(
                    STALE,
                    "⚠️",
                    "Another tab saved a newer run, so this one is not being saved.",
                    button("button small accent", "Load newer", app::resume),
                    button("button small", "Keep this", () -> Focus.across(this::keepThis)));
        }
        toldStale = stale;
    }

    private void keepThis() {
        session.takeOver();
        refresh();
        app.say("This run is the saved one now.");
    }
}
