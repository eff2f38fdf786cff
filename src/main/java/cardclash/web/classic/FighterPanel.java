package cardclash.web.classic;

import static cardclash.web.dom.Dom.art;
import static cardclash.web.dom.Dom.attr;
import static cardclash.web.dom.Dom.el;
import static cardclash.web.dom.Dom.setText;
import static cardclash.web.dom.Dom.testId;
import static cardclash.web.dom.Dom.toggle;

import cardclash.web.dom.Dom;
import cardclash.web.widgets.Meter;
import cardclash.web.widgets.Stat;
import org.teavm.jso.dom.html.HTMLElement;

/** One fighter: portrait, name, HP and chips. */
final class FighterPanel {
    final HTMLElement portrait;
    final HTMLElement panel;

    private final HTMLElement picture = art("🧙");
    private final HTMLElement crown = el("span", "crown", art("👑"));
    private final HTMLElement name = testId(el("h2", "fighter-name"), "name");
    private final Meter hp = new Meter();
    private final Stat block = Stat.of("block", "🛡️", "Block");

    FighterPanel(String id, String label, Stat extra) {
        portrait = el("div", "portrait", picture, crown);
        crown.setHidden(true);
        panel = el(
                "section",
                "fighter panel " + id,
                portrait,
                name,
                hp.element(),
                el("div", "fighter-chips", block.element(), extra.element()));
        attr(testId(panel, id), "aria-label", label);
    }

    void showLook(String who, String emoji, boolean crowned) {
        setText(name, who);
        Dom.setArt(picture, emoji);
        Dom.show(crown, crowned);
        toggle(panel, "champion", crowned);
    }

    void showState(int now, int max, int blocking) {
        hp.show(now, max);
        block.show(blocking);
        toggle(panel, "shielded", blocking > 0);
        toggle(panel, "down", now == 0);
    }
}
