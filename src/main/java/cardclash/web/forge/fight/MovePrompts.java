package cardclash.web.forge.fight;

import static cardclash.web.dom.Dom.button;
import static cardclash.web.dom.Dom.el;

import cardclash.core.data.IntList;
import cardclash.forge.battle.Fight;
import cardclash.forge.battle.Outlook;
import cardclash.forge.content.Card;
import cardclash.forge.run.Actions;
import cardclash.forge.run.ForgeRun;
import cardclash.web.dom.Dialog;
import cardclash.web.dom.Dom;
import cardclash.web.dom.TapGuard;
import cardclash.web.forge.cards.CardFace;
import cardclash.web.forge.cards.CardLists;
import cardclash.web.forge.cards.Entries;
import cardclash.web.shell.Table;
import cardclash.web.widgets.CardFrame;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;
import org.teavm.jso.dom.html.HTMLElement;

/** The moves in a fight that ask a question first: a Modal card's effect, and the relics' free actions. */
final class MovePrompts {
    private MovePrompts() {}

    static void mode(Table<ForgeRun> table, int place) {
        Card card = table.game().fight().card(Fight.HAND, place);
        Dialog dialog = Dialog.viewer("narrow", card.name()).closeIsMove().add(el("p", "lead", "Pick one effect."));
        for (int mode = 0; mode < card.modes().size(); mode++) {
            int action = Actions.play(place, mode);
            Outlook outlook = Outlook.of(table.game().fight(), place, mode);
            HTMLElement choice = button("button mode", "", () -> {
                dialog.close();
                TapGuard.screenOpened();
                table.act(action);
            });
            CardFace.writeLive(
                    choice,
                    card.modes().get(mode),
                    outlook,
                    table.game().fight().silences(card.modes().get(mode)));
            CardFrame.warn(choice, outlook.lethal(), false);
            dialog.add(Dom.move(outlook.isFinal() ? Dom.append(choice, CardFace.padlock()) : choice, "mode", action));
        }
        dialog.open();
    }

    /** The places in the hand of the Glitches that can be swapped now. */
    static IntList swappable(ForgeRun run) {
        IntList places = new IntList();
        for (int place = 0; run.fight().swapsLeft() > 0 && place < run.fight().size(Fight.HAND); place++) {
            if (run.refusal(Actions.swap(place)) == null) {
                places.add(place);
            }
        }
        return places;
    }

    static void swap(Table<ForgeRun> table) {
        IntList places = swappable(table.game());
        if (places.size() > 1) {
            pickCard(table, "Swap which Glitch?", cardsAt(table, places), i -> table.act(Actions.swap(places.get(i))));
        } else {
            // With no Glitch in hand the rules refuse this, and say why.
            table.act(Actions.swap(places.size() == 0 ? 0 : places.get(0)));
        }
    }

    static void rewrite(Table<ForgeRun> table) {
        ForgeRun run = table.game();
        String refusal = run.refusal(Actions.rewrite(0, 0));
        if (refusal != null) {
            table.answer(refusal);
            return;
        }
        IntList places = new IntList();
        for (int place = 0; place < run.fight().size(Fight.HAND); place++) {
            places.add(place);
        }
        pickCard(
                table,
                "Rewrite which card?",
                cardsAt(table, places),
                place -> pickCard(
                        table, "Rewrite it as", run.player.known, known -> table.act(Actions.rewrite(place, known))));
    }

    /** Asks for one of the cards as part of a move, and passes on its place in the list. */
    private static void pickCard(Table<ForgeRun> table, String title, List<Card> cards, IntConsumer picked) {
        Entries entries = new Entries(table.game().content::base);
        CardLists.pick(
                title, cards, (option, card) -> entries.card(option, card, CardLists.copies(cards, card)), picked);
    }

    private static List<Card> cardsAt(Table<ForgeRun> table, IntList places) {
        List<Card> cards = new ArrayList<>();
        for (int place : places.toArray()) {
            cards.add(table.game().fight().card(Fight.HAND, place));
        }
        return cards;
    }
}
