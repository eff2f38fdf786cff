package cardclash.web.widgets;

import static cardclash.web.dom.Dom.el;
import static cardclash.web.dom.Dom.setText;
import static cardclash.web.dom.Dom.srOnly;
import static cardclash.web.dom.Dom.testId;
import static cardclash.web.dom.Dom.toggle;

import org.teavm.jso.dom.html.HTMLElement;

/** An HP bar. A pale trail drains behind the fill, to show what was just lost. */
public final class Meter {
    private final HTMLElement figures = testId(el("span", "meter-figures"), "hp");
    private final HTMLElement bar = el(
            "div",
            "meter",
            el("i", "meter-trail"),
            el("i", "meter-fill"),
            el("i", "meter-kept"),
            srOnly("HP "),
            figures);

    public HTMLElement element() {
        return bar;
    }

    public void show(int now, int max) {
        show(now, max, 0);
    }

    /** The part that {@code queued} damage will take is striped. */
    public void show(int now, int max, int queued) {
        setText(figures, now + "/" + max);
        setShare("--fill", now, max);
        setShare("--kept", now - queued, max);
        toggle(bar, "queued", queued > 0);
        toggle(bar, "low", now <= max / 4);
        toggle(bar, "excess", now > max);
    }

    private void setShare(String property, int part, int whole) {
        bar.getStyle().setProperty(property, (int) (1000.0 * Math.max(0, Math.min(part, whole)) / whole) + "e-3");
    }
}
