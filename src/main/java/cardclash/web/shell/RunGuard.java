package cardclash.web.shell;

import static cardclash.web.dom.Dom.attr;
import static cardclash.web.dom.Dom.button;
import static cardclash.web.dom.Dom.testId;

import cardclash.store.Session;
import cardclash.store.Vault;
import cardclash.web.dom.Notices;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.html.HTMLElement;

/** Speaks up when another tab plays the same run, and before a new page would end what only this one holds. */
final class RunGuard {
    private static final String OTHER_TAB = "stale";
    private static final String LEAVING = "leaving";

    private enum News {
        NONE,
        BEHIND,
        PARTED
    }

    private final Session<?> session;
    private final Vault vault;
    private News told = News.NONE;

    RunGuard(Session<?> session, Vault vault) {
        this.session = session;
        this.vault = vault;
    }

    /** Brings the notice up to date. One that was dismissed stays so. */
    void refresh(boolean playing, Runnable catchUp) {
        News news = News.NONE;
        if (playing) {
            news = session.isBehind() ? News.BEHIND : session.hasParted() ? News.PARTED : News.NONE;
        }
        if (news == told) {
            return;
        }
        told = news;
        if (news == News.BEHIND) {
            Notices.show(
                    OTHER_TAB,
                    "⚠️",
                    "Another tab has played on in this run. Play on here to keep both.",
                    button("button small accent", "Load newer", catchUp));
        } else if (news == News.PARTED) {
            Notices.show(OTHER_TAB, "✅", "Two tabs played this run differently. The history keeps both.");
        } else {
            Notices.hide(OTHER_TAB);
        }
    }

    /** Goes to another mode's page, asking first if that would end something that only this one holds. */
    void beforeLeaving(Runnable go) {
        if (vault.holdsUnsavedPlay()) {
            Notices.show(
                    LEAVING,
                    "⚠️",
                    "Some of your play is not saved, so opening another mode would end it.",
                    testId(button("button small", "Open anyway", go), "leave-anyway"));
        } else {
            go.run();
        }
    }

    /** Makes an anchor lead to another mode's page. Its click is left to the browser unless there is something to ask. */
    HTMLElement link(HTMLElement anchor, String address) {
        anchor.addEventListener("click", event -> {
            if (vault.holdsUnsavedPlay()) {
                event.preventDefault();
                beforeLeaving(() -> Window.current().getLocation().assign(address));
            }
        });
        return attr(anchor, "href", address);
    }
}
