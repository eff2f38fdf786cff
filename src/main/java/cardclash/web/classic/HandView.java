package cardclash.web.classic;

import static cardclash.web.dom.Dom.attr;
import static cardclash.web.dom.Dom.button;
import static cardclash.web.dom.Dom.el;
import static cardclash.web.dom.Dom.testId;

import cardclash.classic.battle.Duel;
import cardclash.classic.battle.OwnedCard;
import cardclash.classic.run.ClassicRun;
import cardclash.web.dom.Dom;
import cardclash.web.dom.Fx;
import cardclash.web.dom.Inspect;
import cardclash.web.dom.SideScroll;
import cardclash.web.playback.CardFlights;
import cardclash.web.shell.Table;
import cardclash.web.widgets.CardFrame;
import cardclash.web.widgets.KeyedRow;
import java.util.ArrayList;
import java.util.List;
import org.teavm.jso.dom.html.HTMLElement;

/** The row of playable cards. */
final class HandView {

    private final Table<ClassicRun> table;
    private final KeyedRow row = new KeyedRow(SideScroll.of(Dom.group(testId(el("div", "hand"), "hand"), "Your hand")));

    HandView(Table<ClassicRun> table) {
        this.table = table;
    }

    KeyedRow row() {
        return row;
    }

    void show(ClassicRun run, int dealDelay) {
        Duel duel = run.duel();
        List<String> keys = new ArrayList<>();
        for (int i = 0; i < duel.handSize(); i++) {
            keys.add(String.valueOf(duel.handCard(i)));
        }
        List<HTMLElement> dealt = row.sync(keys, i -> card(keys.get(i), duel.inHand(i)));
        for (int i = 0; i < row.size(); i++) {
            Dom.setUsable(row.get(i), run.refusal(ClassicRun.play(i)) == null);
            attr(row.get(i), "aria-keyshortcuts", String.valueOf(i + 1));
            CardFrame.warn(row.get(i), run.isFatal(i), run.isIdle(i));
        }
        CardFlights.deal(table, dealt, dealDelay);
    }

    void play(int index) {
        if (!table.act(ClassicRun.play(index)) && index < row.size()) {
            Fx.shake(row.get(index));
        }
    }

    private HTMLElement card(String key, OwnedCard owned) {
        HTMLElement card = Inspect.onHold(button("", "", () -> play(row.indexOf(key))), () -> CardFace.tip(owned));
        return Dom.move(testId(CardFace.identify(CardFace.paint(card, owned), owned), "card"), "play");
    }
}
