package cardclash.web.forge.fight;

import static cardclash.web.dom.Dom.button;
import static cardclash.web.dom.Dom.el;
import static cardclash.web.dom.Dom.testId;

import cardclash.core.data.Text;
import cardclash.forge.battle.Fight;
import cardclash.forge.content.Card;
import cardclash.forge.run.ForgeRun;
import cardclash.web.dom.Dialog;
import cardclash.web.forge.cards.CardLists;
import cardclash.web.forge.cards.Entries;
import cardclash.web.shell.Table;
import java.util.ArrayList;
import java.util.List;

/** The dialog that lists the draw, discard or exhaust pile. */
final class PileViewer {
    private PileViewer() {}

    static void open(Table<ForgeRun> table, int pile) {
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
                        : CardLists.of(Entries.in(table.game()), cards));
        // A phone has no button for the exhaust pile.
        if (pile == Fight.DISCARD && fight.size(Fight.EXHAUST) > 0) {
            dialog.add(button("button quiet", "Exhausted: " + fight.size(Fight.EXHAUST), () -> {
                dialog.close();
                open(table, Fight.EXHAUST);
            }));
        }
        dialog.open();
    }

    private static String drawOrder(Fight fight) {
        List<String> names = new ArrayList<>();
        for (Card card : fight.foreseenDraws()) {
            names.add(card.name());
        }
        return names.isEmpty() ? "The order is hidden." : "Next: " + String.join(", then ", names) + ".";
    }
}
