package cardclash.web.forge.cards;

import static cardclash.web.dom.Dom.art;
import static cardclash.web.dom.Dom.attr;
import static cardclash.web.dom.Dom.clear;
import static cardclash.web.dom.Dom.el;
import static cardclash.web.dom.Dom.setText;
import static cardclash.web.dom.Dom.srOnly;
import static cardclash.web.dom.Dom.toggle;

import cardclash.forge.battle.Outlook;
import cardclash.forge.content.Card;
import cardclash.forge.content.ForgeVerb;
import cardclash.forge.content.Keyword;
import cardclash.forge.content.Wave;
import cardclash.web.dom.Dom;
import java.util.ArrayList;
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
            HTMLElement element, Card card, int cost, Outlook outlook, boolean fillsSlot, boolean silenced) {
        String look = cost + " " + outlook.damage() + " " + outlook.hits() + " " + outlook.shield() + outlook.isFinal()
                + fillsSlot + silenced;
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
            HTMLElement words = el("span", "", "Pick 1 of " + card.modes().size() + " effects.");
            for (Card.Sentence sentence : card.sentences()) {
                if (sentence.word() instanceof Keyword) {
                    Dom.append(words, el("span", "", " "), written(sentence, silenced));
                }
            }
            text.appendChild(words);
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
    public static void writeLive(HTMLElement into, Card card, Outlook outlook, boolean silenced) {
        HTMLElement words = el("span", "");
        List<Integer> hits = new ArrayList<>(outlook.laterHits());
        hits.add(0, outlook.damage());
        boolean damageUntold = outlook.hits() > 0 && !outlook.rolled();
        boolean shieldUntold = outlook.shield() > 0;
        String noun = " shield.";
        int attacks = 0;
        for (Card.Sentence sentence : card.sentences()) {
            boolean printed = !sentence.printed().isEmpty();
            attacks += sentence.word() == ForgeVerb.DMG ? 1 : 0;
            noun = sentence.word() == ForgeVerb.SHIELD ? "." : noun;
            words.appendChild(el("span", "", words.hasChildNodes() ? " " : ""));
            if (printed && damageUntold && sentence.word() == ForgeVerb.DMG) {
                writeFigures(words, sentence, hits);
                damageUntold = false;
            } else if (printed && shieldUntold && sentence.word() == ForgeVerb.SHIELD) {
                writeFigures(words, sentence, List.of(outlook.shield()));
                shieldUntold = false;
            } else {
                words.appendChild(written(sentence, silenced));
            }
        }
        String now = damageUntold
                ? (attacks > 1 ? " First hit now " : " Now ") + outlook.damage() + "."
                : shieldUntold ? " Now " + outlook.shield() + noun : "";
        into.appendChild(Dom.append(words, el("b", "raised", now)));
    }

    /** A sentence as printed, with a line through it if it is a keyword that is switched off. */
    private static HTMLElement written(Card.Sentence sentence, boolean silenced) {
        HTMLElement words = el("span", "", sentence.text());
        return silenced && sentence.word() instanceof Keyword keyword && keyword.canBeSilenced()
                ? el("s", "", srOnly("Silenced: "), words)
                : words;
    }

    /** A sentence with present figures in place of its printed ones. */
    private static void writeFigures(HTMLElement into, Card.Sentence sentence, List<Integer> figures) {
        String rest = sentence.text();
        for (int i = 0; i < sentence.printed().size(); i++) {
            int printed = sentence.printed().get(i);
            int live = figures.get(i);
            int at = rest.indexOf(String.valueOf(printed));
            Dom.append(
                    into,
                    el("span", "", rest.substring(0, at)),
                    el("b", live > printed ? "raised" : live < printed ? "lowered" : "", String.valueOf(live)));
            rest = rest.substring(at + String.valueOf(printed).length());
        }
        into.appendChild(el("span", "", rest));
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
