package cardclash.web.forge.board;

import static cardclash.web.dom.Dom.art;
import static cardclash.web.dom.Dom.attr;
import static cardclash.web.dom.Dom.button;
import static cardclash.web.dom.Dom.el;
import static cardclash.web.dom.Dom.testId;

import cardclash.forge.battle.Fight;
import cardclash.forge.content.Card;
import cardclash.web.dom.Dom;
import cardclash.web.dom.Fx;
import cardclash.web.dom.Inspect;
import cardclash.web.dom.SideScroll;
import cardclash.web.forge.cards.Tooltips;
import cardclash.web.widgets.KeyedRow;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.function.Supplier;
import org.teavm.jso.dom.html.HTMLElement;

/** This turn's plays. A tap takes one back, with all after it. */
public final class PlayedRow {
    private final KeyedRow row =
            new KeyedRow(SideScroll.of(Dom.group(testId(el("div", "played"), "played"), "Played cards")));
    private final Supplier<Fight> seen;
    private final IntConsumer undo;

    PlayedRow(Supplier<Fight> seen, IntConsumer undo) {
        this.seen = seen;
        this.undo = undo;
    }

    public HTMLElement element() {
        return row.element();
    }

    /** The place of the card with this number, or the whole row. */
    public HTMLElement find(int number) {
        int place = row.indexOf(String.valueOf(number));
        return place < 0 ? element() : row.get(place);
    }

    public void forgetAll() {
        row.forgetAll();
    }

    void show(Fight fight) {
        List<String> keys = new ArrayList<>();
        for (int i = 0; i < fight.size(Fight.ROW); i++) {
            keys.add(String.valueOf(fight.number(Fight.ROW, i)));
        }
        List<HTMLElement> added = row.sync(keys, i -> create(fight.card(Fight.ROW, i), keys.get(i)));
        for (int i = 0; i < row.size(); i++) {
            boolean open = i >= fight.firstUndoable();
            String name = fight.card(Fight.ROW, i).name();
            Dom.setUsable(attr(row.get(i), "aria-label", open ? "Undo " + name : name + ", final"), open);
            Dom.setArt(row.get(i).querySelector(".mark .art"), open ? "↩️" : "🔒");
        }
        for (HTMLElement play : added) {
            Fx.enter(play, Fx.FLIGHT / 2);
            Fx.afterPaint(() -> element().setScrollLeft(play.getOffsetLeft()));
        }
    }

    private HTMLElement create(Card card, String key) {
        HTMLElement play = button("play " + card.wave().id(), "", () -> undo.accept(row.indexOf(key)));
        Dom.append(play, art(card.art()), el("span", "play-name", card.name()), el("span", "mark", art("↩️")));
        return Inspect.on(play, () -> Tooltips.card(card, "", seen.get()::stat));
    }
}
