package cardclash.web.playback;

import cardclash.web.dom.Box;
import cardclash.web.dom.Dom;
import cardclash.web.dom.Frames;
import cardclash.web.dom.Fx;
import cardclash.web.dom.Motion;
import cardclash.web.shell.Cue;
import cardclash.web.shell.Table;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import org.teavm.jso.dom.html.HTMLElement;

/** Cards on their way into a hand or onto a pile. */
public final class CardFlights {
    private static final int DEAL_GAP = 50;
    private static final int SWEEP_GAP = 25;

    private CardFlights() {}

    /** Brings cards that are already in their places in from below, one by one. */
    public static void deal(Table<?> table, List<HTMLElement> cards, int delay) {
        if (cards.isEmpty()) {
            return;
        }
        table.cue(Cue.DEAL, delay);
        if (!Motion.isStill()) {
            // They start out unseen, so the move's own frame need not lay out their faces.
            cards.forEach(card -> Dom.toggle(card, "unseen", true));
            Frames.afterPaint(() -> cards.forEach(card -> Dom.toggle(card, "unseen", false)));
        }
        Motion rise = Motion.of("transform", "translate(70px,60px) rotate(14deg) scale(.7)", "none")
                .and("opacity", "0", "1");
        for (int i = 0; i < cards.size(); i++) {
            rise.play(cards.get(i), 320, delay + i * DEAL_GAP);
        }
    }

    /** Measures a hand before a move, while the page needs no layout. The result sweeps stand-ins for it to the pile. */
    public static Runnable planDiscard(
            int count, IntFunction<HTMLElement> card, IntFunction<HTMLElement> standIn, HTMLElement pile) {
        List<Runnable> flights = new ArrayList<>();
        for (int i = 0; i < count && !Motion.isStill(); i++) {
            HTMLElement face = standIn.apply(i);
            Box from = Box.of(card.apply(i));
            Box to = Box.of(pile);
            int delay = i * SWEEP_GAP;
            flights.add(() -> Fx.sweep(face, from, to, delay));
        }
        return () -> flights.forEach(Runnable::run);
    }

    /** Tosses a small card from one pile to another. */
    public static void toss(HTMLElement card, HTMLElement from, HTMLElement to, int delay) {
        Box start = Box.of(from);
        Fx.sweep(card, new Box(start.centreX() - 24, start.centreY() - 50, 48, 66), Box.of(to), delay);
        Fx.bump(to, delay);
    }
}
