package cardclash.web.forge.cards;

import static cardclash.web.dom.Dom.append;
import static cardclash.web.dom.Dom.art;
import static cardclash.web.dom.Dom.attr;
import static cardclash.web.dom.Dom.el;
import static cardclash.web.dom.Dom.srOnly;
import static cardclash.web.widgets.Entry.fill;
import static cardclash.web.widgets.Entry.medal;

import cardclash.forge.content.Card;
import cardclash.forge.content.Glossary;
import cardclash.forge.content.Keyword;
import cardclash.forge.content.Rarity;
import cardclash.forge.content.Relic;
import cardclash.forge.content.Stat;
import cardclash.forge.run.ForgeRun;
import cardclash.web.dom.Dom;
import cardclash.web.dom.Inspect;
import cardclash.web.widgets.Tip;
import java.util.function.ToIntFunction;
import org.teavm.jso.dom.html.HTMLElement;

/** A card or relic with its rules and their terms spelled out, for offers and lists. */
public final class Entries {
    private final ToIntFunction<Stat> stats;

    public Entries(ToIntFunction<Stat> stats) {
        this.stats = stats;
    }

    /** Entries whose terms carry the run's own caps and multipliers. */
    public static Entries in(ForgeRun run) {
        return new Entries(run::stat);
    }

    public HTMLElement card(HTMLElement into, Card card, int copies) {
        HTMLElement tags = tags(card.wave().title(), card.rarity().id());
        tags.appendChild(srOnly(card.has(Keyword.UNPLAYABLE) ? "" : "costs " + card.cost() + " "));
        for (Keyword keyword : Keyword.ALL) {
            if (keyword.isTerm() && card.has(keyword)) {
                tags.appendChild(el("span", "entry-badge", keyword.label(card.number(keyword)) + " "));
            }
        }
        attr(CardFace.identify(into, card), "data-wave", card.wave().id());
        Inspect.onHold(into, () -> Tooltips.card(card, "", stats));
        return append(
                fill(into, CardFace.of(card), counted(card.name(), copies)),
                tags,
                effect(card.text()),
                Tooltips.terms(Glossary.of(card, stats)));
    }

    public HTMLElement relic(HTMLElement into, Relic relic, int copies) {
        String text = relic.text(copies);
        attr(attr(into, "data-relic", relic.id()), "data-rarity", relic.rarity().id());
        HTMLElement tags = tags(relic.rarity().id() + " relic", relic.max() > 1 ? "stacks to " + relic.max() : "");
        if (relic.rarity() == Rarity.CURSED) {
            tags.insertBefore(art("⚠️"), tags.getFirstChild());
        }
        Inspect.onHold(
                into,
                () -> Tooltips.described(relic.name(), relic.rarity().id() + " relic", relic.traits(copies), stats));
        return append(
                fill(into, medal(relic.art()), counted(relic.name(), copies)),
                tags,
                effect(text),
                Tooltips.terms(Glossary.of(relic.traits(copies).words(), stats)));
    }

    /** Anything else that can be chosen. */
    public static HTMLElement plain(HTMLElement into, String emoji, String title, String text) {
        return append(fill(Inspect.onHold(into, () -> Tip.of(title, text)), medal(emoji), title), effect(text));
    }

    /** Adds what a card becomes, under its present effect. */
    public static HTMLElement withUpgrade(HTMLElement entry, Card card) {
        Card plus = card.upgraded();
        String cost = plus.cost() == card.cost() ? "" : "Costs " + plus.cost() + ". ";
        entry.insertBefore(
                el("span", "entry-note gain", el("b", "", plus.name() + " "), el("span", "", cost + plus.text() + " ")),
                entry.querySelector(".entry-effect").getNextSibling());
        return entry;
    }

    public static HTMLElement withNote(HTMLElement entry, String tone, String text) {
        return Dom.append(entry, el("span", "entry-note " + tone, text + " "));
    }

    public static String counted(String name, int copies) {
        return copies > 1 ? name + " ×" + copies : name;
    }

    private static HTMLElement tags(String first, String second) {
        return el(
                "span",
                "entry-tags",
                el(
                        "span",
                        "entry-kind",
                        el("span", "", first),
                        el("span", "entry-more", second.isEmpty() ? " " : " · " + second + " ")));
    }

    private static HTMLElement effect(String text) {
        return el("span", "entry-effect", text + " ");
    }
}
