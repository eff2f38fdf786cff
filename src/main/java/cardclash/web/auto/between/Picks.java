package cardclash.web.auto.between;

import static cardclash.web.dom.Dom.attr;
import static cardclash.web.dom.Dom.button;
import static cardclash.web.dom.Dom.el;
import static cardclash.web.dom.Dom.testId;
import static cardclash.web.dom.Dom.toggle;
import cardclash.auto.battle.BattleCard;
import cardclash.auto.battle.OwnedCard;
import cardclash.auto.content.Colour;
import cardclash.auto.content.Content;
import cardclash.auto.content.Hero;
import cardclash.auto.content.Relic;
import cardclash.auto.content.RuleText;
import cardclash.auto.content.Source;
import cardclash.auto.content.Stat;
import cardclash.auto.run.Actions;
import cardclash.auto.run.AutoRun;
import cardclash.auto.run.Kit;
import cardclash.auto.run.Offer;
import cardclash.auto.run.Phase;
import cardclash.core.data.Text;
import cardclash.web.auto.cards.CardFace;
import cardclash.web.auto.cards.CardZoom;
import cardclash.web.auto.cards.EnemyPreview;
import cardclash.web.auto.cards.Entries;
import cardclash.web.auto.deck.ManageDeck;
import cardclash.web.dom.Dialog;
import cardclash.web.dom.Dom;
import cardclash.web.dom.Focus;
import cardclash.web.dom.Fx;
import cardclash.web.shell.Table;
import cardclash.web.widgets.Confirm;
import cardclash.web.widgets.StagePanel;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.html.HTMLElement;
/** The controls that make moves between battles. */ final class Picks { final Table<AutoRun> table;

 Picks(Table<AutoRun> table) { this.table = table; }

    HTMLElement option(int action, Runnable first) {
        HTMLElement option = attr(el("button", ""), "type", "button");
        option.addEventListener("click", event -> {
            first.run();
            if (!table.act(action)) {
                Fx.shake(option);
            }
        });
        Dom.setUsable(option, table.game().refusal(action) == null);
        return Focus.key(Dom.move(testId(option, "option"), "pick", action), "pick-" + action);
    }

    HTMLElement proceed(String label) {
        return Dom.move(
                testId(button("button primary", label, () -> table.act(Actions.PROCEED)), "proceed"),
                "proceed",
                Actions.PROCEED);
    }

    static HTMLElement note(String heading, String text) {
        return el("span", "entry-note gain", el("b", "", heading + " "), el("span", "", text));
    }

HTMLElement control(String css, String label, String id, int action) { HTMLElement control = button(css, label, () -> table.act(action)); Dom.setUsable(control, table.game().refusal(action) == null); return Focus.key(Dom.move(testId(control, id), id, action), id + action); } }
