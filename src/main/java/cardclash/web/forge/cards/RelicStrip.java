package cardclash.web.forge.cards;

import static cardclash.web.dom.Dom.art;
import static cardclash.web.dom.Dom.attr;
import static cardclash.web.dom.Dom.el;
import static cardclash.web.dom.Dom.srOnly;
import static cardclash.web.dom.Dom.testId;

import cardclash.forge.battle.OwnedRelic;
import cardclash.forge.content.Relic;
import cardclash.forge.run.ForgeRun;
import cardclash.web.dom.Dom;
import cardclash.web.dom.Fx;
import cardclash.web.dom.Inspect;
import cardclash.web.dom.Motion;
import cardclash.web.dom.SideScroll;
import cardclash.web.shell.Table;
import cardclash.web.widgets.KeyedRow;
import cardclash.web.widgets.Stat;
import java.util.ArrayList;
import java.util.List;
import org.teavm.jso.dom.html.HTMLElement;

/** The relics owned, with their copies. A tap tells what one does. */
public final class RelicStrip {
    private final Table<ForgeRun> table;
    private final KeyedRow row =
            new KeyedRow(SideScroll.of(Dom.group(testId(el("div", "relic-strip"), "relics"), "Your relics")));

    /** Stands for the row where that has no room. */
    private final Stat all;

    public RelicStrip(Table<ForgeRun> table, Runnable viewAll) {
        this.table = table;
        all = Stat.opening("all-relics", "💎", "Relics", viewAll);
    }

    public HTMLElement element() {
        return el("div", "contents", row.element(), all.element());
    }

    public void show(List<OwnedRelic> relics) {
        all.show(relics.size());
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
            Fx.bump(all.element(), delay);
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
