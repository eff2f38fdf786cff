package cardclash.web.widgets;

import static cardclash.web.dom.Dom.button;
import static cardclash.web.dom.Dom.testId;

import cardclash.web.dom.Bundles;
import cardclash.web.dom.Callback;
import cardclash.web.dom.Dom;
import cardclash.web.dom.Focus;
import cardclash.web.dom.Notices;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSProperty;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.events.EventTarget;
import org.teavm.jso.dom.html.HTMLDocument;

/** Makes the game work offline, and offers each new release. Only a tab that asks is reloaded. */
public final class Updates {
    /** The browser's ServiceWorker. */
    interface Worker extends EventTarget {
        void postMessage(String message);
    }

    /** The browser's ServiceWorkerRegistration. */
    interface Registration extends EventTarget {
        @JSProperty
        @Nullable
        Worker getInstalling();

        @JSProperty
        @Nullable
        Worker getWaiting();

        @JSProperty
        @Nullable
        Worker getActive();
    }

    /** Longer than the backdrop's head start, so that its download is among those waited for. */
    private static final int HEAD_START_MILLIS = 1000;

    private final BooleanSupplier playIsUnsaved;
    private @Nullable Registration registration;
    private boolean accepted;

    private Updates(BooleanSupplier playIsUnsaved) {
        this.playIsUnsaved = playIsUnsaved;
    }

    public static void watch(BooleanSupplier playIsUnsaved) {
        Updates updates = new Updates(playIsUnsaved);
        if (hasWorkers()) onMessage(updates::swappedTo);
        Window.setTimeout(() -> afterDownloads(done -> updates.install()), HEAD_START_MILLIS);
    }

    private void install() {
        if (hasWorkers()) register(this::follow);
        HTMLDocument.current().addEventListener("visibilitychange", event -> check());
        Window.current().addEventListener("online", event -> check());
    }

    private void check() {
        if (!hasWorkers() || Dom.isPageHidden()) return;
        // A first install that fails discards its registration.
        if (registration == null || registration.getActive() == null) {
            register(this::follow);
        } else {
            update(registration);
        }
    }

    private void follow(Registration found) {
        if (found != registration) found.addEventListener("updatefound", event -> awaitInstall(found));
        registration = found;
        awaitInstall(found);
        offerIfWaiting(found);
        Worker active = found.getActive();
        if (active != null) {
            active.postMessage("repair");
            update(found);
        }
    }

    private void awaitInstall(Registration found) {
        Worker installing = found.getInstalling();
        if (installing != null) installing.addEventListener("statechange", event -> offerIfWaiting(found));
    }

    private void offerIfWaiting(Registration found) {
        if (!accepted && found.getWaiting() != null && found.getActive() != null) {
            offer("A new version of Card Clash is ready.");
        }
    }

    private void swappedTo(String release) {
        if (accepted) {
            Window.current().getLocation().reload();
        } else if (release.equals(runningRelease())) {
            Notices.hide("update");
        } else {
            offer("Card Clash has been updated, but this tab still runs the earlier version.");
        }
    }

    private void offer(String news) {
        boolean warned = playIsUnsaved.getAsBoolean();
        Notices.show(
                "update",
                "✨",
                news
                        + (warned
                                ? " Some of your play is not saved, so updating would end it."
                                : " Updating keeps your run."),
                testId(button("button", warned ? "Update anyway" : "Update", () -> accept(news, warned)), "update"));
    }

    private void accept(String news, boolean warned) {
        // Saving may have stopped since the offer was made.
        if (!warned && playIsUnsaved.getAsBoolean()) {
            Focus.across(() -> offer(news));
            return;
        }
        Worker waiting = registration == null ? null : registration.getWaiting();
        if (waiting == null) {
            Window.current().getLocation().reload();
        } else {
            accepted = true;
            Focus.across(() -> Notices.show("update", "✨", "Updating…"));
            waiting.postMessage("swap");
        }
    }

    /** Merely reading the property throws where storage is blocked. */
    @JSBody(script = "try { return !!navigator.serviceWorker; } catch (e) { return false; }")
    private static native boolean hasWorkers();

    @JSBody(script = "return cardClash.release;")
    private static native String runningRelease();

    @JSBody(params = "done", script = "cardClash.settled().then(function() { done(''); });")
    private static native void afterDownloads(Callback done);

    @JSBody(params = "heard", script = "navigator.serviceWorker.onmessage = function(e) { heard('' + e.data); };")
    private static native void onMessage(Callback heard);

    @JSBody(
            params = "done",
            script = "navigator.serviceWorker.register('sw.js').then(function(r) { if (r) done(r); }, console.warn);")
    private static native void register(Bundles.Loaded<Registration> done);

    /** Failing is usual: the device may be offline. */
    @JSBody(params = "registration", script = "registration.update().then(null, function() {});")
    private static native void update(Registration registration);
}
