package cardclash.web.auto.cards;

import static cardclash.web.dom.Dom.el;

import cardclash.auto.Glossary;
import org.teavm.jso.dom.html.HTMLElement;

/** Rules text with its keywords picked out and explained. */
public final class Keywords {
    private Keywords() {}

    public static HTMLElement bold(String text) {
        HTMLElement words = el("span", "");
        for (Glossary.Run run : Glossary.runs(text + " ")) {
            words.appendChild(el(run.keyword() ? "b" : "span", "", run.text()));
        }
        return words;
    }

    public static HTMLElement meanings(String text) {
        HTMLElement list = el("span", "glossary");
        for (Glossary.Keyword keyword : Glossary.keywords(text)) {
            list.appendChild(term(keyword.name(), keyword.meaning()));
        }
        return list;
    }

    static HTMLElement term(String name, String meaning) {
        return el("span", "", el("b", "", name + " "), el("span", "", meaning + " "));
    }
}
