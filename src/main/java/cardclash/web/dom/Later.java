package cardclash.web.dom;

import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;

/**
 * Runs code that a first visit can do without, such as a panel's. The build moves all that only a {@link Job} reaches
 * into a second script, which shares this one's objects and is fetched once the title is drawn.
 */
public final class Later {
    /** The build finds these by the method's name. */
    @JSFunctor
    @FunctionalInterface
    public interface Job extends JSObject {
        void runLater();
    }

    private static boolean arrived;

    private Later() {}

    /** At once if the script has arrived, so that the job counts as part of the tap. */
    public static void run(Job job) {
        if (arrived) {
            job.runLater();
            return;
        }
        setWaiting(true);
        fetch(
                job::runLater,
                () -> Notices.show(
                        "later", "⚠️", "That could not be loaded. Check your connection, then reload the page."));
    }

    public static void fetchAhead() {
        fetch(() -> {}, () -> {});
    }

    private static void fetch(Runnable done, Runnable failed) {
        Bundles.load(
                Dom.body().getAttribute("data-mode") + "-later",
                module -> {
                    arrived = true;
                    setWaiting(false);
                    done.run();
                },
                reason -> {
                    setWaiting(false);
                    failed.run();
                });
    }

    private static void setWaiting(boolean waiting) {
        Busy.FETCHING.set(waiting);
        Dom.toggle(Dom.body(), "waiting", waiting);
    }
}
