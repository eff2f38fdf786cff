package cardclash.web.shell;

import org.teavm.jso.dom.html.HTMLElement;

/**
 * What a mode says in the dialog at a run's end.
 *
 * @param keepClimbing the action that carries the run on, or {@link #FINAL}
 */
public record Ending(String heading, String art, boolean triumph, HTMLElement summary, int keepClimbing) {
    public static final int FINAL = -1;
}
