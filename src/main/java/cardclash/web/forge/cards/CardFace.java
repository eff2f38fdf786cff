package cardclash.web.forge.cards;

import static cardclash.web.dom.Dom.art;
import static cardclash.web.dom.Dom.clear;
import static cardclash.web.dom.Dom.el;
import static cardclash.web.dom.Dom.setText;
import static cardclash.web.dom.Dom.srOnly;
import static cardclash.web.dom.Dom.toggle;

import cardclash.core.data.Text;
import cardclash.forge.battle.Outlook;
import cardclash.forge.content.Card;
import cardclash.forge.content.ForgeVerb;
import cardclash.forge.content.Keyword;
import cardclash.forge.content.Wave;
import cardclash.web.dom.Dom;
import cardclash.web.widgets.CardFrame;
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
        String css =
                card.wave().id() + " " + card.rarity().id() + (card.isUpgraded() ? " upgraded " : " ") + length(card);
        String cost = card.has(Keyword.UNPLAYABLE) ? "×" : String.valueOf(card.cost());
        return CardFrame.paint(
                element,
                css,
                card.name(),
                cost,
                art(icon(card.wave())),
                card.wave().title(),
                card.art(),
                el("span", "", card.text()));
    }

    /** Gives a painted card in hand its present cost and numbers. One that has not changed is left alone. */
    public static void showLive(HTMLElement element, Card card, int cost, Outlook outlook, boolean silenced) {
        String look = cost + " " + outlook.damage() + " " + outlook.hits() + " " + outlook.shield() + outlook.isFinal()
                + outlook.lethal() + silenced;
        for (int hit : outlook.laterHits()) {
            look += " " + hit;
        }
        if (look.equals(element.getAttribute("data-look"))) {
            return;
        }
        element.setAttribute("data-look", look);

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
        text.appendChild(Brief.of(card, outlook, silenced));
        CardFrame.warn(element, outlook.lethal(), false);
        if (outlook.isFinal()) {
            text.appendChild(padlock());
        }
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
                : shieldUntold
                        ? " Now " + outlook.shield() + noun
                        : silenced && Text.trim(words.getTextContent()).isEmpty() ? "Silenced." : "";
        into.appendChild(Dom.append(words, el("b", "raised", now)));
    }

    /** A sentence as printed, or nothing if it is a keyword that is switched off. */
    private static HTMLElement written(Card.Sentence sentence, boolean silenced) {
        boolean off = silenced && sentence.word() instanceof Keyword keyword && keyword.canBeSilenced();
        return el("span", "", off ? "" : sentence.text());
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

    /** A card with too little room for a text of this length shows its {@link Brief} instead. */
    private static String length(Card card) {
        int letters = card.text().length();
        return letters > 44 ? "words-4" : letters > 30 ? "words-3" : letters > 18 ? "words-2" : "words-1";
    }

    public static HTMLElement identify(HTMLElement element, Card card) {
        return CardFrame.identify(element, card.id(), card.isUpgraded() ? 1 : 0);
    }
}
