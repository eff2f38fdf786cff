package cardclash.web.auto.battle;

import cardclash.auto.AutoEvent;
import cardclash.auto.Battle;
import cardclash.auto.BattleCard;
import cardclash.auto.Contributions;
import cardclash.auto.Source;
import cardclash.core.data.IntList;
import java.util.ArrayList;
import java.util.List;

/** A battle played whole and kept as frames, so that watching it in any order can change nothing. */
final class Film {
    final Battle battle;
    final Contributions contributions;
    private final List<Frame> frames = new ArrayList<>();
    /** Where stepping stops: the start, the last event of each card, and the end. */
    private final IntList stops = new IntList();

    private boolean inCard;

    Film(Battle battle) {
        this.battle = battle;
        contributions = new Contributions(battle);
        stops.add(0);
        battle.play((kind, source, target, amount) -> {
            contributions.emit(kind, source, target, amount);
            shoot((AutoEvent) kind, source, target, amount);
        });
        stops.add(last());
    }

    private void shoot(AutoEvent kind, int source, int target, int amount) {
        if (kind == AutoEvent.CARD || kind == AutoEvent.TURN) {
            if (inCard) {
                stops.add(last());
            }
            inCard = kind == AutoEvent.CARD;
        }
        Source subject = kind == AutoEvent.STATUS
                ? battle.changedStatus()
                : kind == AutoEvent.TRASH || kind == AutoEvent.CREATE ? battle.movedCard() : battle.cause();
        int active = kind == AutoEvent.TURN
                ? target
                : frames.isEmpty() ? -1 : frame(last()).active();
        int playing = kind == AutoEvent.CARD ? target : -1;
        frames.add(new Frame(
                kind,
                source,
                target,
                amount,
                battle.cause(),
                subject,
                Math.max(1, battle.round()),
                active,
                pose(AutoEvent.PLAYER, playing),
                pose(AutoEvent.ENEMY, playing)));
    }

    private Pose pose(int side, int playing) {
        Pose before = frames.isEmpty() ? null : frame(last()).pose(side);
        if (side == playing && battle.cause() instanceof BattleCard card) {
            return Pose.of(battle.side(side), before, card, battle.liveText(card, side));
        }
        return Pose.of(
                battle.side(side), before, before == null ? null : before.card(), before == null ? "" : before.text());
    }

    Frame frame(int index) {
        return frames.get(index);
    }

    int last() {
        return frames.size() - 1;
    }

    String name(int side) {
        return battle.side(side).lineup().leader().title();
    }

    int stopAfter(int index) {
        int i = 0;
        while (i < stops.size() - 1 && stops.get(i) <= index) {
            i++;
        }
        return stops.get(i);
    }

    int stopBefore(int index) {
        int i = stops.size() - 1;
        while (i > 0 && stops.get(i) >= index) {
            i--;
        }
        return stops.get(i);
    }
}
