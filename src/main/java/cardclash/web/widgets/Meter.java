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
    private final HTMLElement bar =
            el("div", "meter", el("i", "meter-trail"), el("i", "meter-fill"), srOnly("HP "), figures);

    public HTMLElement element() {
        return bar;
    }

    public void show(int now, int max) {
        setText(figures, now + "/" + max);
        bar.getStyle().setProperty("--fill", (int) (1000.0 * Math.max(0, Math.min(now, max)) / max) + "e-3");
        toggle(bar, "low", now <= max / 4);
        toggle(bar, "excess", now > max);
    }
}
