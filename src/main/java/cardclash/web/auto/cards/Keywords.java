package cardclash.web.auto.cards;

import static cardclash.web.dom.Dom.el;

import cardclash.auto.content.Limits;
import cardclash.auto.content.RuleText;
import cardclash.web.dom.Dom;
import cardclash.web.widgets.Tip;
import org.teavm.jso.dom.html.HTMLElement;

/** Rules text with its keywords picked out and explained. */
public final class Keywords {
    private Keywords() {}

    public static HTMLElement bold(RuleText text) {
        HTMLElement words = el("span", "");
        for (RuleText.Run run : text.runs()) {
            words.appendChild(el(run.link().isEmpty() ? "span" : "b", "", run.text()));
        }
        return Dom.append(words, el("span", "", " "));
    }

    public static HTMLElement meanings(RuleText text, Limits limits) {
        HTMLElement list = el("span", "glossary");
        for (RuleText.Definition keyword : text.definitions(limits)) {
            list.appendChild(Tip.term(keyword.name(), keyword.meaning()));
        }
        return list;
    }
}
