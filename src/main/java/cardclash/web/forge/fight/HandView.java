package cardclash.web.forge.fight;

import static cardclash.web.dom.Dom.attr;
import static cardclash.web.dom.Dom.button;
import static cardclash.web.dom.Dom.el;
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
import cardclash.web.dom.Frames;
import cardclash.web.dom.Inspect;
import cardclash.web.forge.cards.CardFace;
import cardclash.web.forge.cards.Tooltips;
import cardclash.web.playback.CardFlights;
import cardclash.web.shell.Table;
import cardclash.web.widgets.KeyedRow;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.html.HTMLElement;

/** The row of cards in hand, in the order that the player chose. */
final class HandView {
    private static final List<String> SORTS = List.of("Drawn", "Cost", "Type", "Damage");

    private final Table<ForgeRun> table;
    private final IntConsumer tapped;
    private final KeyedRow row = new KeyedRow(attr(
            attr(testId(el("div", "hand swipes"), "hand"), "role", "group"), "aria-label", "Your hand"));
    /** For each position on screen, the card's place in the hand. */
    private final List<Integer> order = new ArrayList<>();

    private int sort;

    /** {@code tapped} is given a position on screen. */
    HandView(Table<ForgeRun> table, IntConsumer tapped) {
        this.table = table;
        this.tapped = tapped;
        row.element().addEventListener("scroll", event -> pointToHiddenCards());
        Window.current().addEventListener("resize", event -> pointToHiddenCards());
    }

    /** Cards differ in width, so the edge may fall between two and give no sign that the hand scrolls. */
    private void pointToHiddenCards() {
        HTMLElement hand = row.element();
        HTMLElement last = row.size() == 0 ? hand : row.get(row.size() - 1);
        int middle = last.getOffsetLeft() + last.getOffsetWidth() / 2;
        toggle(hand, "more", last != hand && middle > hand.getScrollLeft() + hand.getClientWidth());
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
        row.forgetAll();
        row.sync(List.of(), i -> row.element());
    }

    /** {@code marked} has a bit for each place marked in the mulligan. */
    void show(ForgeRun run, int marked) {
        Fight fight = run.fight();
        arrange(fight);
        List<String> keys = new ArrayList<>();
        for (int place : order) {
            keys.add(fight.number(Fight.HAND, place)
                    + fight.card(Fight.HAND, place).name());
        }
        List<HTMLElement> dealt = row.sync(keys, i -> create(fight.card(Fight.HAND, order.get(i)), keys.get(i)));
        toggle(row.element(), "many", row.size() > 5);
        for (int i = 0; i < row.size(); i++) {
            refresh(attr(row.get(i), "aria-keyshortcuts", String.valueOf((i + 1) % 10)), run, order.get(i), marked);
        }
        Frames.afterPaint(this::pointToHiddenCards);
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
        CardFace.showLive(
                element,
                fight.card(Fight.HAND, place),
                fight.cost(place),
                Outlook.of(run.fight(), place, 0),
                usable && fight.fillsSlot(place),
                fight.silences(fight.card(Fight.HAND, place)));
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
        testId(CardFace.identify(CardFace.paint(element, card), card), "card");
        return Inspect.on(element, () -> Tooltips.inHand(table.game(), placeAt(row.indexOf(key))));
    }
}
