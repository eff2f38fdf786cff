package cardclash.web.forge.fight;

import static cardclash.web.dom.Dom.attr;
import static cardclash.web.dom.Dom.button;
import static cardclash.web.dom.Dom.el;
import static cardclash.web.dom.Dom.setText;
import static cardclash.web.dom.Dom.testId;
import static cardclash.web.dom.Dom.toggle;

import cardclash.forge.battle.Fight;
import cardclash.forge.battle.Outlook;
import cardclash.forge.content.Card;
import cardclash.forge.content.Wave;
import cardclash.forge.run.Actions;
import cardclash.forge.run.ForgeRun;
import cardclash.forge.run.Phase;
import cardclash.web.dom.Dom;
import cardclash.web.dom.Inspect;
import cardclash.web.dom.SideScroll;
import cardclash.web.forge.cards.CardFace;
import cardclash.web.forge.cards.Tooltips;
import cardclash.web.playback.CardFlights;
import cardclash.web.shell.Table;
import cardclash.web.widgets.KeyedRow;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;
import org.teavm.jso.dom.html.HTMLElement;

/** The cards in hand, all in view and in the order that the player chose. */
final class HandView {
    private static final List<String> SORTS = List.of("Drawn", "Cost", "Type", "Damage");

    private static final int ONE_ROW = 5;

    private final Table<ForgeRun> table;
    private final IntConsumer tapped;
    private final KeyedRow row = new KeyedRow(SideScroll.of(Dom.group(testId(el("div", "hand"), "hand"), "Your hand")));
    /** For each position on screen, the card's place in the hand. */
    private final List<Integer> order = new ArrayList<>();

    private int sort;

    /** The most cards held this turn. They set the layout, so that playing one resizes nothing. */
    private int most;

    /** {@code tapped} is given a position on screen. */
    HandView(Table<ForgeRun> table, IntConsumer tapped) {
        this.table = table;
        this.tapped = tapped;
    }

    KeyedRow row() {
        return row;
    }

    /** The place in the hand of the card shown at this position. */
    int placeAt(int position) {
        return order.get(position);
    }

    HTMLElement cardAt(int place) {
        return row.get(order.indexOf(place));
    }

    /** Call it before the hand is shown without that card. */
    void throwAt(int place, HTMLElement target) {
        row.throwAt(order.indexOf(place), () -> target);
    }

    String sortName() {
        return SORTS.get(sort);
    }

    void nextSort() {
        sort = (sort + 1) % SORTS.size();
    }

    void empty() {
        order.clear();
        most = 0;
        row.forgetAll();
        row.sync(List.of(), i -> row.element());
    }

    /** {@code marked} has a bit for each place marked in the mulligan. Cards that were already here keep their old figures unless {@code withFigures}. */
    void show(ForgeRun run, int marked, boolean withFigures) {
        Fight fight = run.fight();
        arrange(fight);
        List<String> keys = new ArrayList<>();
        for (int place : order) {
            keys.add(fight.number(Fight.HAND, place)
                    + fight.card(Fight.HAND, place).name());
        }
        List<HTMLElement> dealt = row.sync(keys, i -> create(fight.card(Fight.HAND, order.get(i)), keys.get(i)));
        most = Math.max(fight.size(Fight.ROW) == 0 ? 0 : most, row.size());
        if (most > ONE_ROW) {
            attr(row.element(), "data-columns", String.valueOf((most + 1) / 2));
        } else {
            row.element().removeAttribute("data-columns");
        }
        for (int i = 0; i < row.size(); i++) {
            refresh(attr(row.get(i), "aria-keyshortcuts", String.valueOf((i + 1) % 10)), run, order.get(i), marked);
            if (withFigures || !row.get(i).hasAttribute("data-look")) {
                showFigures(row.get(i), run.fight(), order.get(i));
            }
        }

        CardFlights.deal(table, dealt, 0);
    }

    private static void refresh(HTMLElement element, ForgeRun run, int place, int marked) {
        Fight fight = run.fight();
        boolean mulligan = run.phase == Phase.MULLIGAN;
        boolean usable = run.refusal(mulligan ? Actions.mulligan(marked ^ 1 << place) : Actions.play(place, 0)) == null;
        Dom.setUsable(Dom.move(element, mulligan ? "mark" : "play"), usable);
        if (mulligan) {
            element.setAttribute("aria-pressed", String.valueOf((marked >> place & 1) != 0));
        } else {
            element.removeAttribute("aria-pressed");
        }
        toggle(element, "fits", usable && fight.fillsSlot(place));
    }

    private static void showFigures(HTMLElement element, Fight fight, int place) {
        Card card = fight.card(Fight.HAND, place);
        CardFace.showLive(element, card, fight.cost(place), Outlook.of(fight, place, 0), fight.silences(card));
        setText(element.querySelector(".fits-note"), Dom.within(element, ".fits") ? " Fills the next slot." : "");
    }

    /** An insertion sort, which is stable. */
    private void arrange(Fight fight) {
        order.clear();
        for (int place = 0; place < fight.size(Fight.HAND); place++) {
            int at = place;
            while (at > 0 && rank(fight, order.get(at - 1)) > rank(fight, place)) {
                at--;
            }
            order.add(at, place);
        }
    }

    private int rank(Fight fight, int place) {
        Card card = fight.card(Fight.HAND, place);
        return switch (sortName()) {
            case "Cost" -> fight.cost(place);
            case "Type" -> Wave.ALL.indexOf(card.wave());
            case "Damage" -> -card.nominalDamage();
            default -> 0;
        };
    }

    private HTMLElement create(Card card, String key) {
        HTMLElement element = button("", "", () -> tapped.accept(row.indexOf(key)));
        testId(CardFace.identify(CardFace.paint(element, card), card), "card")
                .appendChild(el("span", "sr-only fits-note"));
        return Inspect.on(element, () -> Tooltips.inHand(table.game(), placeAt(row.indexOf(key))));
    }
}
