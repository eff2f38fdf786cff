package cardclash.web.forge.cards;

import static cardclash.web.dom.Dom.art;
import static cardclash.web.dom.Dom.attr;
import static cardclash.web.dom.Dom.clear;
import static cardclash.web.dom.Dom.el;
import static cardclash.web.dom.Dom.setText;
import static cardclash.web.dom.Dom.srOnly;
import static cardclash.web.dom.Dom.toggle;

import cardclash.forge.Card;
import cardclash.forge.Keyword;
import cardclash.forge.Outlook;
import cardclash.forge.Wave;
import cardclash.web.dom.Dom;
import java.util.List;
import org.teavm.jso.dom.html.HTMLElement;

/** How a card looks. */
public final class CardFace {
    private CardFace() {}

    public static String icon(Wave wave) {
        return switch (wave) {
            case PULSE -> "💓";
            case SINE -> "🌊";
            case SAW -> "🔶";
            case NOISE -> "🌀";
            case WILD -> "🌈";
        };
    }

    /** A card to look at, with its printed numbers. */
    public static HTMLElement of(Card card) {
        return paint(el("span", ""), card);
    }

    public static HTMLElement paint(HTMLElement element, Card card) {
        element.setClassName("card " + card.wave().id() + " " + card.rarity().id()
                + (card.isUpgraded() ? " upgraded" : "") + (isWordy(card) ? " wordy" : ""));
        String cost = card.has(Keyword.UNPLAYABLE) ? "×" : String.valueOf(card.cost());
        return Dom.append(
                element,
                el("b", "card-name", card.name() + " "),
                el("span", "card-cost", srOnly("costs "), el("span", "", cost + " ")),
                el(
                        "span",
                        "card-kind",
                        art(icon(card.wave())),
                        el("span", "card-type", " " + card.wave().title() + " ")),
                el("span", "card-art", art(card.art())),
                el("span", card.text().length() > 36 ? "card-text long" : "card-text", card.text()));
    }

    /** Gives a painted card in hand its present cost and numbers. One that has not changed is left alone. */
    public static void showLive(
            HTMLElement element, Card card, int cost, Outlook outlook, boolean fillsSlot, List<String> silenced) {
        String look = cost + " " + outlook.damage() + " " + outlook.hits() + " " + outlook.shield() + outlook.isFinal()
                + fillsSlot + silenced.size();
        for (int hit : outlook.laterHits()) {
            look += " " + hit;
        }
        if (look.equals(element.getAttribute("data-look"))) {
            return;
        }
        element.setAttribute("data-look", look);
        toggle(element, "fits", fillsSlot);
        toggle(element, "cheaper", cost < card.cost());
        if (!card.has(Keyword.UNPLAYABLE)) {
            setText(element.querySelector(".card-cost > :last-child"), cost + " ");
        }
        HTMLElement text = clear(element.querySelector(".card-text"));
        if (card.modes().isEmpty()) {
            writeLive(text, card, outlook, silenced);
        } else {
            String wildcard = card.has(Keyword.WILDCARD) ? " Wildcard." : "";
            text.appendChild(struck("Pick 1 of " + card.modes().size() + " effects." + wildcard, silenced));
        }
        if (outlook.isFinal()) {
            text.appendChild(padlock());
        }
        text.appendChild(srOnly(fillsSlot ? " Fills the next slot." : ""));
    }

    public static HTMLElement padlock() {
        return el("span", "mark padlock", art("🔒"), srOnly(" Final."));
    }

    /** A card's text with present numbers in place of printed ones. A number that it only describes is added at the end. */
    public static void writeLive(HTMLElement into, Card card, Outlook outlook, List<String> silenced) {
        HTMLElement words = el("span", "");
        String rest = card.text();
        String now = "";
        if (outlook.hits() > 0 && !outlook.rolled()) {
            if (card.damage().isPrinted()) {
                rest = replaceNumber(words, rest, "Deal ", card.damage().number(), outlook.damage());
                for (int i = 0; i < card.laterHits().size(); i++) {
                    rest = replaceNumber(
                            words,
                            rest,
                            " ",
                            card.laterHits().get(i),
                            outlook.laterHits().get(i));
                }
            } else {
                now = " Now " + outlook.damage() + ".";
            }
        }
        if (outlook.shield() > 0 && card.shield().isPrinted()) {
            rest = replaceNumber(words, rest, "Gain ", card.shield().number(), outlook.shield());
        } else if (outlook.shield() > 0 && now.isEmpty()) {
            now = " Now " + outlook.shield() + (card.shield().exists() ? "." : " shield.");
        }
        into.appendChild(Dom.append(words, struck(rest, silenced), el("b", "raised", now)));
    }

    /** The text, with a line through each of the sentences, which come in its order. */
    private static HTMLElement struck(String text, List<String> sentences) {
        HTMLElement words = el("span", "");
        int from = 0;
        for (String sentence : sentences) {
            int at = text.indexOf(sentence, from);
            if (at >= 0) {
                Dom.append(
                        words,
                        el("span", "", text.substring(from, at)),
                        el("s", "", srOnly("Silenced: "), el("span", "", sentence)));
                from = at + sentence.length();
            }
        }
        return from == 0 ? el("span", "", text) : Dom.append(words, el("span", "", text.substring(from)));
    }

    /** Writes the text up to and including the number, and returns the rest. */
    private static String replaceNumber(HTMLElement into, String text, String verb, int printed, int live) {
        int at = text.indexOf(verb + printed);
        Dom.append(
                into,
                el("span", "", text.substring(0, at) + verb),
                el("b", live > printed ? "raised" : live < printed ? "lowered" : "", String.valueOf(live)));
        return text.substring(at + (verb + printed).length());
    }

    /** Whether a phone's narrow card is too small for its name or text. */
    private static boolean isWordy(Card card) {
        int space = card.name().indexOf(' ');
        return card.text().length() > 40 || Math.max(space, card.name().length() - space - 1) > 8;
    }

    public static HTMLElement identify(HTMLElement element, Card card) {
        return attr(attr(element, "data-card", card.id()), "data-level", card.isUpgraded() ? "1" : "0");
    }
}
