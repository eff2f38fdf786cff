package cardclash.web.forge.between;

import static cardclash.web.dom.Dom.*;
import static cardclash.web.dom.Dom.el;

import cardclash.forge.run.ForgeRun;
import cardclash.web.dom.Dom;
import cardclash.web.forge.menus.CollectionView;
import cardclash.web.shell.Table;
import cardclash.web.widgets.Meter;
import cardclash.web.widgets.StagePanel;
import cardclash.web.widgets.Stat;
import org.teavm.jso.dom.html.HTMLElement;

/** The panel between fights, with the way up at its top and the player's HP, credits and deck in its bar. */
final class FloorPanel extends StagePanel {
    final HTMLElement deckButton;
    final Meter hp = new Meter();
    final Stat credits = Stat.of("credits", "🪙", "Credits");
    private final Stat charge = Stat.of("carried-static", "🌩️", "Static");

    FloorPanel(Table<ForgeRun> table) {
        deckButton = Dom.button("button quiet aside", "Deck", () -> CollectionView.openHoldings(table));
        keep(el("div", "floor-hp", hp.element(), credits.element(), charge.element()));
        keep(deckButton);
    }

    /** Empties the panel and heads it. */
    StagePanel begin(ForgeRun run, String emoji, String title, String lead) {
        hp.show(run.player.hp, run.player.maxHp);
        credits.show(run.player.credits);
        charge.show(run.player.staticCharge());
        Dom.show(charge.element(), run.player.staticCharge() > 0);
        return begin(run.phaseId()).add(FloorStrip.of(run)).head(emoji, title, lead);
    }
}
