package cardclash.web.forge.cards;

import static cardclash.web.dom.Dom.art;
import static cardclash.web.dom.Dom.attr;
import static cardclash.web.dom.Dom.el;
import static cardclash.web.dom.Dom.srOnly;
import static cardclash.web.dom.Dom.testId;

import cardclash.forge.battle.OwnedRelic;
import cardclash.forge.content.Relic;
import cardclash.forge.run.ForgeRun;
import cardclash.web.dom.Fx;
import cardclash.web.dom.Inspect;
import cardclash.web.dom.Motion;
import cardclash.web.shell.Table;
import cardclash.web.widgets.KeyedRow;
import java.util.ArrayList;
import java.util.List;
import org.teavm.jso.dom.html.HTMLElement;

/** The relics owned, with their copies. A tap tells what one does. */
public final class RelicStrip {
    private final Table<ForgeRun> table;
    private final KeyedRow row = new KeyedRow(attr(
            attr(testId(el("div", "relic-strip swipes"), "relics"), "role", "group"), "aria-label", "Your relics"));

    public RelicStrip(Table<ForgeRun> table) {
        this.table = table;
    }

    public HTMLElement element() {
        return row.element();
    }

    public void show(List<OwnedRelic> relics) {
        List<String> keys = new ArrayList<>();
        for (OwnedRelic owned : relics) {
            keys.add(owned.relic().id() + owned.copies());
        }
        for (HTMLElement added : row.sync(keys, i -> create(relics.get(i)))) {
            Fx.enter(added, 0);
        }
    }

    /** A place below 0 is the zone's, which has nothing here. */
    public void flash(int place, int delay) {
        if (place >= 0 && place < row.size()) {
            Motion.of("scale", "1", "1.35", "1")
                    .and("filter", "none", "brightness(1.8)", "none")
                    .play(row.get(place), 420, delay);
        }
    }

    private HTMLElement create(OwnedRelic owned) {
        Relic relic = owned.relic();
        String copies = owned.copies() > 1 ? " ×" + owned.copies() : "";
        HTMLElement button = el("button", "owned-relic", art(relic.art()), srOnly(relic.name()), el("b", "", copies));
        return Inspect.onTap(attr(attr(button, "type", "button"), "data-relic", relic.id()), () -> {
            ForgeRun run = table.game();
            return Tooltips.described(
                    relic.name() + copies, relic.rarity().id() + " relic", relic.traits(owned.copies()), run::stat);
        });
    }
}
