package cardclash.web.auto.deck;

import static cardclash.web.dom.Dom.button;
import static cardclash.web.dom.Dom.el;

import cardclash.auto.content.Charm;
import cardclash.auto.run.Actions;
import cardclash.auto.run.AutoRun;
import cardclash.web.dom.Dialog;
import cardclash.web.dom.Dom;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.IntConsumer;
import org.teavm.jso.dom.html.HTMLElement;

/** What a zoomed card of the deck offers: taking its items off, and changing its place in an arranged order. */
final class CardMoves {
    private CardMoves() {}

    /** The label of each action that is allowed now. */
    static Map<Integer, String> of(AutoRun run, int place) {
        Map<Integer, String> moves = new LinkedHashMap<>();
        for (Charm charm : run.content().charms()) {
            boolean proper = charm.type() == Charm.Type.CHARM;
            add(
                    moves,
                    run,
                    Actions.detach(charm, place),
                    "Remove "
                            + (proper
                                    ? "charm: " + charm.title()
                                    : charm.type() == Charm.Type.CHAIN ? "chain" : "potion"));
        }
        int before = run.kit().linkedFrom(place);
        Charm chain = run.content().charm(Charm.Type.CHAIN);
        if (before >= 0 && chain != null) {
            add(
                    moves,
                    run,
                    Actions.detach(chain, before),
                    "Remove chain from " + run.kit().deck().get(before).title());
        }
        if (run.mayArrange() && run.fittingRefusal() == null) {
            addMoves(moves, run, place, -1, "Move earlier", "Move to first");
            addMoves(moves, run, place, 1, "Move later", "Move to last");
        }
        return moves;
    }

    /** Charms and chains overrule the plan, so a step is the shortest that changes when the card is drawn. */
    private static void addMoves(
            Map<Integer, String> moves, AutoRun run, int place, int way, String step, String whole) {
        int now = run.drawOrder().indexOf(place);
        int end = way < 0 ? 0 : run.kit().deck().size() - 1;
        for (int rank = run.kit().deck().get(place).rank() + way; rank != end + way; rank += way) {
            if (run.after(Actions.move(place, rank)).drawOrder().indexOf(place) != now) {
                moves.put(Actions.move(place, rank), step);
                moves.put(Actions.move(place, end), whole);
                return;
            }
        }
    }

    static void offer(Dialog zoom, Map<Integer, String> moves, IntConsumer act) {
        HTMLElement row = el("div", "button-row");
        for (Map.Entry<Integer, String> move : moves.entrySet()) {
            int action = move.getKey();
            HTMLElement control = button("button accent", move.getValue(), () -> {
                zoom.close();
                act.accept(action);
            });
            row.appendChild(Dom.move(control, Actions.verb(action) == Actions.Verb.MOVE ? "move" : "detach"));
        }
        if (!moves.isEmpty()) {
            zoom.closeIsMove().content().insertBefore(row, zoom.content().getLastChild());
        }
    }

    private static void add(Map<Integer, String> moves, AutoRun run, int action, String label) {
        if (run.refusal(action) == null) {
            moves.put(action, label);
        }
    }
}
