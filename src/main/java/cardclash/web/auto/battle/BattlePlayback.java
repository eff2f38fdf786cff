package cardclash.web.auto.battle;

import static cardclash.web.dom.Dom.append;
import static cardclash.web.dom.Dom.body;
import static cardclash.web.dom.Dom.clear;
import static cardclash.web.dom.Dom.el;
import static cardclash.web.dom.Dom.toggle;

import cardclash.auto.battle.AutoEvent;
import cardclash.auto.battle.Battle;
import cardclash.store.Setting;
import cardclash.web.dom.Dialog;
import cardclash.web.dom.Dom;
import cardclash.web.dom.Inspect;
import cardclash.web.dom.Keys;
import cardclash.web.dom.Motion;
import cardclash.web.dom.WakeLock;
import cardclash.web.playback.Frame;
import cardclash.web.playback.Timeline;
import cardclash.web.shell.Table;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.html.HTMLElement;

/** A battle on the page, played an event at a time under the player's controls. */
final class BattlePlayback {
    private static final int BEAT_MILLIS = 400;
    /** The fewest milliseconds between two rounds that are announced, so that a screen reader can keep up. */
    private static final int QUIET_MILLIS = 5000;

    private static final int EFFECTS_IN_A_STEP = 8;

    private final Table<?> table;
    /** Whether the battle is the run's, so that a replay's controls govern it. */
    private final boolean ofRun;

    private final Runnable atEnd;

    private final Timeline timeline = new Timeline(this::speed, this::isHeld);

    private final WakeLock awake = new WakeLock();

    private final BattleLog log = new BattleLog();
    private final PlaybackControls controls = new PlaybackControls(this::key);
    private final HTMLElement ring = el("div", "bout-ring");
    private final HTMLElement root = el("div", "bout", ring, controls.element());
    private final List<FighterPanel> sides = new ArrayList<>();
    private final BattleEffects effects;
    private @Nullable BattleRecording recording;
    private int quietFor;

    /** {@code atEnd} runs each time that the last frame comes on show. */
    BattlePlayback(Table<?> table, boolean ofRun, Runnable atEnd) {
        this.ofRun = ofRun;
        this.table = table;
        this.atEnd = atEnd;
        effects = new BattleEffects(table, sides);
    }

    HTMLElement element() {
        return root;
    }

    BattleRecording recording() {
        return Objects.requireNonNull(recording);
    }

    int position() {
        return timeline.position();
    }

    boolean isAtEnd() {
        return position() == last();
    }

    /** {@code result} is shown between the fighters at the last frame. */
    void load(Battle battle, HTMLElement result) {
        recording = new BattleRecording(battle);
        List<Frame> frames = new ArrayList<>();
        for (int i = 0; i <= last(); i++) {
            int frame = i;
            // The fighters get time to be seen, and the last blow to land.
            int beats = frame == 0 || frame + 1 == last() ? 2 : 1;
            frames.add(new Frame(beats * BEAT_MILLIS, () -> show(frame), () -> perform(frame)));
        }
        timeline.load(frames, Integer.MAX_VALUE);
        sides.clear();
        sides.add(new FighterPanel(battle, AutoEvent.PLAYER, this::pause));
        sides.add(new FighterPanel(battle, AutoEvent.ENEMY, this::pause));
        append(
                clear(ring),
                sides.get(AutoEvent.ENEMY).element(),
                log.element(),
                result,
                sides.get(AutoEvent.PLAYER).element());
    }

    void playFromStart() {
        quietFor = 0;
        timeline.playFromStart();
        table.say(Narration.line(recording(), 0));
    }

    void skip() {
        timeline.jumpTo(last());
    }

    /** Whatever the player is reading holds the battle until it is put away, as does a hidden page or a paused replay. */
    private boolean isHeld() {
        boolean held = isWaiting() || !Dialog.isOnTop(root) || body().querySelector("#tooltip") != null;
        awake.hold(!held);
        return held;
    }

    private boolean isWaiting() {
        return ofRun ? table.isPaused() : Dom.isPageHidden();
    }

    /** A replay has its own Pause. */
    void pause() {
        if (timeline.isPlaying() && !(ofRun && table.isWatching())) {
            timeline.pause();
            showControls();
            table.say("Paused. " + Narration.standing(recording().state(position())));
        }
    }

    void close() {
        timeline.pause();
        awake.hold(false);
    }

    boolean key(String key) {
        switch (key) {
            case " " -> playOrPause();
            case "ArrowLeft" -> step(-1);
            case "ArrowRight" -> step(1);
            case "s" -> skip();
            case "l" -> {
                pause();
                BattleLog.open(recording(), position());
            }
            case "x", "1", "2", "4" -> {
                int speed = key.equals("x") ? (speed() == 4 ? 1 : 2 * speed()) : Keys.digit(key);
                table.choose(Setting.BATTLE_SPEED, speed + "x");
                showControls();
                table.say("Speed " + speed + "×.");
            }
            default -> {
                return false;
            }
        }
        Inspect.hide();
        return true;
    }

    private void playOrPause() {
        if (timeline.isPlaying()) {
            pause();
        } else if (isAtEnd()) {
            playFromStart();
        } else {
            timeline.resume();
            showControls();
            table.say("Playing.");
        }
    }

    private void step(int direction) {
        int from = position();
        int to = recording().step(from, direction);
        timeline.jumpTo(to);
        if (to < last()) {
            int card = recording().opening(to);
            table.say(Narration.line(recording(), card) + " "
                    + Narration.standing(recording().state(to)));
            int first = Math.max(from + 1, card);
            for (int i = first; i <= to && i < first + EFFECTS_IN_A_STEP; i++) {
                effects.perform(
                        recording().beat(i), recording().state(i), BEAT_MILLIS / 2, (i - first) * BEAT_MILLIS / 3);
            }
        }
    }

    private int last() {
        return recording().last();
    }

    private void show(int frame) {
        toggle(root, "ended", isAtEnd());
        for (FighterPanel side : sides) {
            side.show(recording().state(frame));
        }
        log.show(recording(), frame);
        showControls();
        if (isAtEnd()) {
            atEnd.run();
        }
    }

    private void perform(int frame) {
        BattleState state = recording().state(frame);
        effects.perform(recording().beat(frame), state, BEAT_MILLIS / speed(), 0);
        if (!isAtEnd()
                && quietFor >= QUIET_MILLIS
                && state.round() > recording().state(frame - 1).round()) {
            quietFor = 0;
            table.say("As round " + state.round() + " starts: " + Narration.standing(state));
        }
        quietFor += Motion.scaled(BEAT_MILLIS) / speed();
    }

    private int speed() {
        return table.setting(Setting.BATTLE_SPEED).charAt(0) - '0';
    }

    private void showControls() {
        awake.hold(timeline.isPlaying() && !isWaiting());
        controls.show(timeline.isPlaying(), speed(), position() == 0, isAtEnd());
        root.getStyle().setProperty("--beat", Motion.scaled(BEAT_MILLIS) / speed() + "ms");
        root.getStyle().setProperty("--played", 100 * position() / last() + "%");
    }
}
