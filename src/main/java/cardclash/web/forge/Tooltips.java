package cardclash.web.forge;

import static cardclash.web.dom.Dom.el;

import cardclash.forge.Glossary;
import java.util.List;
import org.teavm.jso.dom.html.HTMLElement;

/** What inspecting something shows. */
final class Tooltips {
    private Tooltips() {}

    /** Terms with their meanings, for a tooltip or under an effect's text. */
    static HTMLElement terms(List<Glossary.Term> terms) {
        HTMLElement list = el("span", "glossary");
        for (Glossary.Term term : terms) {
            list.appendChild(el("span", "", el("b", "", term.name() + " "), el("span", "", term.meaning() + " ")));
        }
        return list;
    }
}
