package cardclash.web.widgets;

import static cardclash.web.dom.Dom.art;
import static cardclash.web.dom.Dom.el;

import cardclash.web.dom.Dom;
import java.util.ArrayList;
import java.util.List;
import org.teavm.jso.dom.html.HTMLElement;

/** Lays out a How to Play page. */
public final class Manual {
    private final HTMLElement page = el("div", "manual-page");

    public Manual topic(String emoji, String heading, String... paragraphs) {
        HTMLElement words = el("div", "", el("h3", "", heading));
        for (String paragraph : paragraphs) {
            words.appendChild(el("p", "", paragraph));
        }
        page.appendChild(el("section", "topic", art(emoji), words));
        return this;
    }

    /** A list of terms, given as term, meaning, term, meaning. */
    public Manual terms(String heading, List<String> pairs) {
        HTMLElement list = el("dl", "terms");
        for (int i = 0; i < pairs.size(); i += 2) {
            Dom.append(list, el("dt", "", pairs.get(i)), el("dd", "", pairs.get(i + 1)));
        }
        page.appendChild(el("section", "term-section", el("h3", "", heading), list));
        return this;
    }

    /** The controls that every mode has, with those of the mode's own after the first few. */
    public Manual controls(String digits, String enter, List<String> own) {
        List<String> pairs = new ArrayList<>(
                List.of("Hold", "Explain a card, relic, status or enemy", "1 to 9", digits, "Enter", enter));
        pairs.addAll(own);
        pairs.addAll(List.of(
                "H",
                "A hint; the run is then marked on the leaderboard",
                "R",
                "Restart; the run you leave stays in the history",
                "?",
                "How to Play",
                "Esc",
                "Close, or open the menu"));
        return terms("Controls", pairs);
    }

    public HTMLElement element() {
        return page;
    }
}
