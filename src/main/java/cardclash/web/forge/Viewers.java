package cardclash.web.forge;

import static cardclash.web.dom.Dom.button;
import static cardclash.web.dom.Dom.el;

import cardclash.forge.Card;
import cardclash.forge.Fight;
import cardclash.forge.Forge;
import cardclash.forge.ForgeRun;
import cardclash.web.dom.Dialog;
import cardclash.web.dom.Dom;
import cardclash.web.shell.Ending;
import cardclash.web.shell.Manual;
import cardclash.web.shell.Table;
import java.util.List;
import java.util.function.IntConsumer;
import org.teavm.jso.dom.html.HTMLElement;

/** The dialogs that only show things. */
final class Viewers {
    private Viewers() {}

    static void pile(Table<ForgeRun> table, int pile) {
        pickCard(Fight.HAND == pile ? "Hand" : "Pile", table.game().fight().contents(pile), index -> {});
    }

    static void collection(Table<ForgeRun> table) {
        pickCard("Collection", table.isPlaying() ? table.game().player().deck() : Forge.MODE.cards(), index -> {});
    }

    static void pause(Table<ForgeRun> table) {
        Dialog.viewer("narrow", "Paused").add(table.furniture().restartButton()).open();
    }

    /** Asks for one of the cards as part of a move, and passes on its place in the list. */
    static void pickCard(String title, List<Card> cards, IntConsumer picked) {
        Dialog dialog = Dialog.viewer("", title).closeIsMove();
        for (int i = 0; i < cards.size(); i++) {
            int index = i;
            dialog.add(Dom.move(
                    button("button", cards.get(i).name(), () -> {
                        dialog.close();
                        picked.accept(index);
                    }),
                    "pick"));
        }
        dialog.open();
    }

    static HTMLElement manual() {
        return new Manual().element();
    }

    static Ending ending(ForgeRun run) {
        return new Ending("Run Over", "💀", run.won(), el("p", "lead", "Floor " + run.stage()), Ending.FINAL);
    }
}
