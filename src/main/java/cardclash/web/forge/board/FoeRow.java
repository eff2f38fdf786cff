package cardclash.web.forge.board;

import static cardclash.web.dom.Dom.attr;
import static cardclash.web.dom.Dom.el;
import static cardclash.web.dom.Dom.toggle;

import cardclash.core.data.IntList;
import cardclash.forge.battle.Fight;
import cardclash.forge.battle.Foe;
import cardclash.forge.run.Actions;
import cardclash.forge.run.ForgeRun;
import cardclash.forge.run.Phase;
import cardclash.forge.run.Preview;
import cardclash.web.dom.Dom;
import cardclash.web.dom.Fx;
import cardclash.web.dom.Inspect;
import cardclash.web.forge.cards.Tooltips;
import cardclash.web.shell.Table;
import cardclash.web.widgets.KeyedRow;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.html.HTMLElement;

/** The enemies, left to right. */
public final class FoeRow {
    private final Table<ForgeRun> table;
    private final Supplier<Fight> seen;
    private final KeyedRow row = new KeyedRow(Dom.group(el("div", "foes"), "Enemies"));
    private final List<FoePanel> panels = new ArrayList<>();
    private final IntList keys = new IntList();

    FoeRow(Table<ForgeRun> table, Supplier<Fight> seen) {
        this.table = table;
        this.seen = seen;
    }

    public HTMLElement element() {
        return row.element();
    }

    /** The portrait of the enemy with this key, or the whole row if it has gone. */
    HTMLElement portrait(int key) {
        return keys.contains(key) ? panels.get(keys.indexOf(key)).portrait : element();
    }

    public HTMLElement panelAt(int place) {
        return row.get(place);
    }

    public void forgetAll() {
        row.sync(List.of(), i -> element());
        panels.clear();
        keys.clear();
    }

    void show(ForgeRun run, @Nullable Preview coming) {
        Fight fight = run.fight();
        List<Foe> foes = fight.foes;
        List<String> wanted = new ArrayList<>();
        for (Foe foe : foes) {
            wanted.add(String.valueOf(foe.key));
        }
        for (HTMLElement arrival : row.sync(wanted, i -> create(foes.get(i)))) {
            Fx.enter(arrival, 0);
        }
        attr(element(), "data-count", String.valueOf(foes.size()));
        toggle(element(), "crowd", foes.size() > 3);
        for (Foe foe : foes) {
            FoePanel panel = panels.get(keys.indexOf(foe.key));
            panel.show(fight, foe, coming);
            Dom.setUsable(panel.panel, run.phase == Phase.COMBAT && foe.key != fight.target);
        }
    }

    /** Moves the target one place to the left or right, round the ends. */
    public void step(int direction) {
        List<Foe> foes = table.game().fight().foes;
        table.act(Actions.target((placeOf(foes, table.game().fight().target) + direction + foes.size()) % foes.size()));
    }

    private HTMLElement create(Foe foe) {
        int key = foe.key;
        FoePanel panel = new FoePanel(foe, () -> target(key));
        panels.add(panel);
        keys.add(key);
        return Inspect.on(
                panel.panel, () -> Tooltips.foe(seen.get(), seen.get().foes.get(placeOf(seen.get().foes, key))));
    }

    /** By key, since during playback the row may hold enemies that are already gone. */
    private void target(int key) {
        int place = table.game().phase.isFight() ? placeOf(table.game().fight().foes, key) : -1;
        if (place >= 0) {
            table.act(Actions.target(place));
        }
    }

    public static int placeOf(List<Foe> foes, int key) {
        int place = foes.size() - 1;
        while (place >= 0 && foes.get(place).key != key) {
            place--;
        }
        return place;
    }
}
