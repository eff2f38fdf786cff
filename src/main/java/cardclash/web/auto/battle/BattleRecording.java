package cardclash.web.auto.battle;

import cardclash.auto.battle.AutoEvent;
import cardclash.auto.battle.Battle;
import cardclash.auto.battle.Contributions;
import cardclash.web.playback.Beat;
import cardclash.web.playback.Recording;
import java.util.ArrayList;
import java.util.List;

/** A battle played whole before it is watched, with a frame for each event. */
final class BattleRecording extends Recording<AutoEvent> {
    final Battle battle;
    final Contributions own;
    final Contributions foes;

    private final List<BattleState> states = new ArrayList<>();

    BattleRecording(Battle battle) {
        this.battle = battle;
        own = new Contributions(battle, AutoEvent.PLAYER);
        foes = new Contributions(battle, AutoEvent.ENEMY);
        battle.play(this);
    }

    @Override
    protected void heard(Beat<AutoEvent> beat) {
        own.emit(beat.kind(), beat.source(), beat.target(), beat.amount());
        foes.emit(beat.kind(), beat.source(), beat.target(), beat.amount());
        states.add(BattleState.after(beat, battle, states.isEmpty() ? null : state(last())));
    }

    Beat<AutoEvent> beat(int frame) {
        return beats.get(frame);
    }

    BattleState state(int frame) {
        return states.get(frame);
    }

    int last() {
        return states.size() - 1;
    }

    String name(int side) {
        return battle.side(side).lineup().leader().title();
    }

    /** One step back (-1) or forward (1). Steps stop at the start, at the last event of each card, and at the end. */
    int step(int from, int direction) {
        int frame = from + direction;
        while (frame > 0
                && frame < last()
                && !(opens(frame + 1) && beat(opening(frame)).kind() == AutoEvent.CARD)) {
            frame += direction;
        }
        return Math.max(0, Math.min(frame, last()));
    }

    /** Where the card or turn that this frame belongs to begins. */
    int opening(int frame) {
        int first = frame;
        while (first > 0 && !opens(first)) {
            first--;
        }
        return first;
    }

    private boolean opens(int frame) {
        return beat(frame).kind() == AutoEvent.CARD || beat(frame).kind() == AutoEvent.TURN;
    }
}
