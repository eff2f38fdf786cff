package cardclash.web.forge;

import static cardclash.web.dom.Dom.el;
import static cardclash.web.dom.Dom.testId;

import cardclash.core.data.Text;
import cardclash.forge.Card;
import cardclash.forge.Fight;
import cardclash.forge.ForgeRun;
import cardclash.forge.Glossary;
import cardclash.web.dom.Dialog;
import cardclash.web.shell.Ending;
import cardclash.web.shell.Table;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;
import org.teavm.jso.dom.html.HTMLElement;

/** The ways into Signal Forge's dialogs. */
final class Viewers {
    private Viewers() {}

    static void pile(Table<ForgeRun> table, int pile) {
        Fight fight = table.game().fight();
        List<Card> cards = fight.contents(pile);
        String note =
                switch (pile) {
                    case Fight.DRAW -> drawOrder(fight);
                    case Fight.DISCARD ->
                        "They return when the draw pile runs out"
                                + (fight.nextFatigue() > 0 ? ", for " + fight.nextFatigue() + " HP of fatigue." : ".");
                    default -> "They sit out the rest of this combat.";
                };
        Dialog dialog = Dialog.viewer(
                "catalogue", (pile == Fight.DRAW ? "Draw" : pile == Fight.DISCARD ? "Discard" : "Exhaust") + " Pile");
        testId(dialog.element(), "pile");
        dialog.add(
                        el("p", "fine-print", Text.count(cards.size(), "card") + ". " + note),
                        cards.isEmpty()
                                ? el("p", "empty", "Nothing here right now.")
                                : CardLists.of(Entries.in(table.game()), cards))
                .open();
    }

    private static String drawOrder(Fight fight) {
        List<String> names = new ArrayList<>();
        for (Card card : fight.foreseenDraws()) {
            names.add(card.name());
        }
        return names.isEmpty() ? "The order is hidden." : "Next: " + String.join(", then ", names) + ".";
    }

    static void collection(Table<ForgeRun> table) {
        table.showPanel("collection", "Collection");
    }

    static void pause(Table<ForgeRun> table) {
        PauseMenu.open(table);
    }

    /** Asks for one of the cards as part of a move, and passes on its place in the list. */
    static void pickCard(String title, List<Card> cards, IntConsumer picked) {
        Entries entries = new Entries(Glossary::base);
        CardLists.pick(
                title, cards, (option, card) -> entries.card(option, card, CardLists.copies(cards, card)), picked);
    }

    static HTMLElement manual() {
        return ForgeManual.page();
    }

    static Ending ending(ForgeRun run) {
        return RunSummary.of(run);
    }
}
