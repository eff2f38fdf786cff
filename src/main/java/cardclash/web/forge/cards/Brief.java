package cardclash.web.forge.cards;

import static cardclash.web.dom.Dom.art;
import static cardclash.web.dom.Dom.attr;
import static cardclash.web.dom.Dom.el;

import cardclash.forge.battle.Outlook;
import cardclash.forge.content.Card;
import cardclash.forge.content.Effect;
import cardclash.forge.content.ForgeVerb;
import cardclash.forge.content.Keyword;
import org.teavm.jso.dom.html.HTMLElement;

/** What a card in hand does, in pictures, present figures and keywords, for a face too small for its text. */
final class Brief {
    private Brief() {}

    static HTMLElement of(Card card, Outlook outlook, boolean silenced) {
        HTMLElement brief = attr(el("span", "card-brief"), "aria-hidden", "true");
        boolean modal = !card.modes().isEmpty();
        String about = outlook.rolled() ? "~" : "";
        if (modal) {
            add(brief, "", "Pick 1 of " + card.modes().size());
        } else if (outlook.hits() > 0 || card.nominalDamage() > 0) {
            add(brief, "⚔️", about + outlook.damage() + (outlook.hits() > 1 ? "×" + outlook.hits() : ""));
        }
        if (outlook.shield() > 0 && !modal) {
            add(brief, "🛡️", about + outlook.shield());
        }
        boolean untold = !card.whenDrawn().isEmpty() || !card.whenExhausted().isEmpty();
        for (Effect effect : card.effects()) {
            if (effect.word instanceof ForgeVerb verb) {
                String figure = effect.printed() > 0 ? String.valueOf(effect.printed()) : "?";
                switch (verb) {
                    case DMG -> untold |= effect.printed() == 0 || effect.cascade || effect.repeated;
                    case SHIELD -> untold |= effect.printed() == 0 || effect.lasting;
                    case DRAW -> add(brief, "", "Draw " + figure);
                    case TEMPO -> add(brief, "🥁", "+" + figure);
                    case STATIC, CALM -> add(brief, "🌩️", (verb == ForgeVerb.CALM ? "−" : "+") + figure);
                    case HEAL, LOSE_HP -> add(brief, "❤️", (verb == ForgeVerb.HEAL ? "+" : "−") + figure);
                    case GLITCH_DISCARD, GLITCH_DRAW -> add(brief, "", "+" + figure + " Glitch");
                    case AMPLIFY -> add(brief, "🌟", "+" + figure + "%");
                    case OVERCHARGE -> add(brief, "🌟", "+" + figure);
                    default -> {
                        add(brief, "✨", figure);
                        untold = true;
                    }
                }
            }
        }
        for (Keyword keyword : Keyword.ALL) {
            if (card.has(keyword) && keyword.canBeSilenced() && !silenced && keyword != Keyword.MULTIHIT) {
                add(brief, "", keyword.label(card.number(keyword)));
            }
            untold |= card.has(keyword) && !keyword.isTerm();
        }
        if (untold || !brief.hasChildNodes()) {
            add(brief, "", "…");
        }
        return brief;
    }

    private static void add(HTMLElement brief, String emoji, String words) {
        brief.appendChild(emoji.isEmpty() ? el("span", "", words) : el("b", "", art(emoji), el("span", "", words)));
    }
}
