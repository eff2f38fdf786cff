package cardclash.web.forge.menus;

import static cardclash.web.dom.Dom.art;
import static cardclash.web.dom.Dom.attr;
import static cardclash.web.dom.Dom.el;
import static cardclash.web.dom.Dom.testId;

import cardclash.forge.battle.OwnedRelic;
import cardclash.forge.content.Card;
import cardclash.forge.content.Limits;
import cardclash.forge.run.ForgeRun;
import cardclash.web.forge.cards.CardLists;
import cardclash.web.forge.cards.Entries;
import cardclash.web.shell.Ending;
import cardclash.web.shell.Table;
import java.util.List;
import org.teavm.jso.dom.html.HTMLElement;

/** What the game-over dialog says of a run. */
public final class RunSummary {
    private RunSummary() {}

    public static Ending of(Table<ForgeRun> table) {
        ForgeRun run = table.game();
        boolean fell = run.player.hp == 0;
        String story = run.won() && run.stage() == Limits.LAST_FLOOR
                ? " cleared all " + run.stage() + " floors."
                : (fell ? " fell on floor " : " left the climb on floor ")
                        + run.stage()
                        + (run.won() ? (table.isWatching() ? ". The" : ". Your") + " win stands." : ".");
        List<Card> deck = run.player.deck;
        HTMLElement kept = el(
                "div",
                "keepsakes run-kept",
                el("b", "eyebrow", (run.rig == null ? "Deck of " : run.rig.name() + ", deck of ") + deck.size() + " "));
        for (Card card : CardLists.kinds(deck)) {
            kept.appendChild(chip(card.art(), card.name(), CardLists.copies(deck, card)));
        }
        if (!run.player.relics.isEmpty()) {
            kept.appendChild(el("b", "eyebrow", "Relics "));
        }
        for (OwnedRelic owned : run.player.relics) {
            kept.appendChild(chip(owned.relic().art(), owned.relic().name(), owned.copies()));
        }
        attr(attr(attr(kept, "tabindex", "0"), "role", "group"), "aria-label", "Your deck and relics");
        HTMLElement summary =
                testId(el("div", "shelves", el("p", "lead", table.player() + story + " "), kept), "run-summary");
        return new Ending(
                run.won() ? "Climb Complete" : "Run Over",
                run.won() ? "🏆" : fell ? "💀" : "🏕️",
                run.won(),
                summary,
                Ending.FINAL);
    }

    private static HTMLElement chip(String emoji, String name, int copies) {
        return el("span", "chip", art(emoji), el("span", "", Entries.counted(name, copies) + " "));
    }
}
