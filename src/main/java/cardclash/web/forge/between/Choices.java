package cardclash.web.forge.between;

import static cardclash.web.dom.Dom.art;
import static cardclash.web.dom.Dom.attr;
import static cardclash.web.dom.Dom.el;
import static cardclash.web.dom.Dom.testId;

import cardclash.forge.content.Card;
import cardclash.forge.content.EventVerb;
import cardclash.forge.run.Actions;
import cardclash.forge.run.ForgeRun;
import cardclash.web.dom.Box;
import cardclash.web.dom.Dom;
import cardclash.web.dom.Focus;
import cardclash.web.dom.Fx;
import cardclash.web.forge.cards.CardLists;
import cardclash.web.forge.cards.Entries;
import cardclash.web.shell.Table;
import cardclash.web.widgets.Confirm;
import java.util.List;
import java.util.function.Function;
import org.teavm.jso.dom.html.HTMLElement;

/** The controls that make moves between fights. One that is refused stays tappable, and says why. */
final class Choices {
    final Table<ForgeRun> table;
    private final HTMLElement deckButton;

    Choices(Table<ForgeRun> table, HTMLElement deckButton) {
        this.table = table;
        this.deckButton = deckButton;
    }

    HTMLElement button(String css, String text, String name, int action) {
        HTMLElement button = control(name, action, () -> table.act(action));
        button.setClassName("button " + css);
        button.setTextContent(text);
        return button;
    }

    /** An empty option, for {@link Entries} to fill. */
    HTMLElement option(String name, int action) {
        return testId(control(name, action, () -> table.act(action)), "option");
    }

    /** An option whose picture flies to the deck when it is taken. */
    HTMLElement prize(String name, int action, String emoji) {
        HTMLElement[] option = new HTMLElement[1];
        option[0] = control(name, action, () -> {
            Box from = Box.of(option[0].querySelector(".entry-picture"));
            Box to = Box.of(deckButton);
            if (table.act(action)) {
                Fx.fly(el("span", "prize", art(emoji)), from, to);
            }
        });
        return testId(option[0], "option");
    }

    /** An option that asks for a card of the deck; {@code action} gives the move for a place in it. A removal is confirmed. */
    HTMLElement picker(String name, String title, List<Card> cards, EventVerb use, Function<Integer, Integer> action) {
        List<Card> deck = table.game().player.deck;
        int first = action.apply(cards.isEmpty() ? 0 : deck.indexOf(cards.get(0)));
        Entries entries = Entries.in(table.game());
        HTMLElement option = control(
                name,
                first,
                () -> CardLists.pick(
                        title,
                        cards,
                        (entry, card) -> {
                            entries.card(entry, card, CardLists.copies(cards, card));
                            leadsToCopies(entry, card, action);
                            if (use == EventVerb.UPGRADE_CHOSEN) {
                                Entries.withUpgrade(entry, card);
                            }
                        },
                        place -> {
                            int chosen = action.apply(deck.indexOf(cards.get(place)));
                            if (use != EventVerb.REMOVE_CHOSEN) {
                                table.act(chosen);
                            } else {
                                Confirm.askInMove(
                                        "Remove " + cards.get(place).name() + "?",
                                        "One copy leaves your deck for good.",
                                        "Remove",
                                        chosen,
                                        () -> table.act(chosen));
                            }
                        }));
        for (Card card : cards) {
            leadsToCopies(option, card, action);
        }
        return attr(testId(option, "option"), "aria-haspopup", "dialog");
    }

    private void leadsToCopies(HTMLElement control, Card card, Function<Integer, Integer> action) {
        List<Card> deck = table.game().player.deck;
        for (int place = 0; place < deck.size(); place++) {
            if (deck.get(place).equals(card)) {
                Dom.leadsTo(control, action.apply(place));
            }
        }
    }

    private HTMLElement control(String name, int action, Runnable use) {
        String refusal = table.game().refusal(action);
        HTMLElement control = attr(el("button", ""), "type", "button");
        control.addEventListener("click", event -> {
            if (refusal == null) {
                use.run();
            } else {
                table.answer(refusal);
                Fx.shake(control);
            }
        });
        Dom.setUsable(control, refusal == null);
        return Focus.key(Dom.move(control, name, action), name + Actions.first(action));
    }
}
