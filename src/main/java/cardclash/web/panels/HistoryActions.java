package cardclash.web.panels;

import org.teavm.jso.dom.html.HTMLElement;

/** What the history's controls ask of the page. */
public interface HistoryActions {
    /** Takes up a run of the page's own mode, by its name in the history. */
    void resume(String name);

    /** Starts a run on a past run's seed, exactly as it is. */
    void repeat(String seed, int tier);

    void watch(String code);

    void review(String code);

    /** Makes an anchor lead to another mode's page. */
    HTMLElement link(HTMLElement anchor, String address);

    /** A run has been deleted. */
    void runsChanged();
}
