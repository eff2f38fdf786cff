package cardclash.web.playback;

import cardclash.core.game.Events;
import java.util.ArrayList;
import java.util.List;

/** The events of a move, in order. */
public class Recording<K extends Events.Kind> implements Events {
    protected final List<Beat<K>> beats = new ArrayList<>();

    @Override
    @SuppressWarnings("unchecked") // A game sends only its own mode's kinds.
    public final void emit(Kind kind, int source, int target, int amount) {
        Beat<K> beat = new Beat<>((K) kind, source, target, amount);
        beats.add(beat);
        heard(beat);
    }

    /** Called while the game is as the event left it, so that a mode can keep what it will show of that. */
    protected void heard(Beat<K> beat) {}

    /** The sum of the amounts of one kind on one target. */
    public int total(K kind, int target) {
        int sum = 0;
        for (Beat<K> beat : beats) {
            sum += beat.kind() == kind && beat.target() == target ? beat.amount() : 0;
        }
        return sum;
    }
}
