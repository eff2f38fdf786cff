package cardclash.web.auto.battle;

import static cardclash.web.dom.Dom.append;
import static cardclash.web.dom.Dom.body;
import static cardclash.web.dom.Dom.clear;
import static cardclash.web.dom.Dom.el;
import static cardclash.web.dom.Dom.toggle;

import cardclash.auto.AutoEvent;
import cardclash.store.Setting;
import cardclash.web.dom.Focus;
import cardclash.web.dom.Fx;
import cardclash.web.dom.Inspect;
import cardclash.web.dom.Keys;
import cardclash.web.dom.Motion;
import cardclash.web.shell.Table;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.html.HTMLElement;

/** Plays a {@link Film} on the page, one event at a time, under the player's controls. */
final class Projector {
    private static final int BEAT_MILLIS = 400;
    /** The fewest milliseconds between two rounds that are announced, so that a screen reader can keep up. */
    private static final int QUIET_MILLIS = 5000;

    private static final int STUNTS_IN_A_STEP = 8;
    private final Table<?> table;
    private final Runnable atEnd;
    private final Stunts stunts;
    private final BattleLog log = new BattleLog();
    private final Transport transport = new Transport(this::key);
    private final HTMLElement ring = el("div", "bout-ring");
    private final HTMLElement root = el("div", "bout", ring, transport.element());
    private List<FighterPanel> corners = List.of();
    private @Nullable Film film;
    private int at;
    private int timer;
    private int quietFor;
    private boolean playing;

    /** {@code atEnd} runs each time that the last frame comes on show. */
    Projector(Table<?> table, Runnable atEnd) {
        this.table = table;
        this.atEnd = atEnd;
        stunts = new Stunts(table);
    }

    HTMLElement element() {
        return root;
    }

    Film film() {
        return Objects.requireNonNull(film);
    }

    int position() {
        return at;
    }

    /** {@code result} is shown between the fighters at the last frame. */
    void load(Film next, HTMLElement result) {
        stop();
        film = next;
        corners = List.of(
                new FighterPanel(next.battle, AutoEvent.PLAYER, this::pause),
                new FighterPanel(next.battle, AutoEvent.ENEMY, this::pause));
        append(
                clear(ring),
                corners.get(1).element(),
                log.element(),
                result,
                corners.get(0).element());
    }

    void playFromStart() {
        playing = true;
        quietFor = 0;
        seek(0);
        table.say(Narration.line(film(), film().frame(0)));
        schedule(2);
    }

    void skip() {
        stop();
        seek(film().last());
    }

    void pause() {
        if (playing) {
            stop();
            showControls();
            table.say("Paused. " + Narration.standing(film().frame(at)));
        }
    }

    void stop() {
        playing = false;
        Window.clearTimeout(timer);
    }

    boolean key(String key) {
        switch (key) {
            case " " -> playOrPause();
            case "ArrowLeft" -> step(film().stopBefore(at));
            case "ArrowRight" -> step(film().stopAfter(at));
            case "s" -> {
                Fx.stop();
                skip();
            }
            case "l" -> {
                pause();
                BattleLog.open(film(), at);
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

    private int speed() {
        return table.setting(Setting.BATTLE_SPEED).charAt(0) - '0';
    }

    private void playOrPause() {
        if (playing) {
            pause();
        } else if (at == film().last()) {
            playFromStart();
        } else {
            playing = true;
            showControls();
            table.say("Playing.");
            schedule(0);
        }
    }

    private void step(int to) {
        int from = at;
        stop();
        Fx.stop();
        seek(to);
        if (to == film().last()) {
            return;
        }
        int card = to;
        while (card > 0 && film().frame(card).kind() != AutoEvent.CARD) {
            card--;
        }
        table.say(Narration.line(film(), film().frame(card)) + " " + Narration.standing(film().frame(to)));
        int first = Math.max(from + 1, card);
        for (int i = first; i <= to && i < first + STUNTS_IN_A_STEP; i++) {
            stunts.play(film().frame(i), corners, BEAT_MILLIS / 2, (i - first) * BEAT_MILLIS / 3);
        }
    }

    private void schedule(int beats) {
        Window.clearTimeout(timer);
        int millis = Motion.scaled(beats * BEAT_MILLIS) / speed();
        quietFor += millis;
        timer = Window.setTimeout(() -> Focus.across(this::tick), millis);
    }

    private void tick() {
        // Whatever the player is reading holds the battle until it is put away.
        if (body().querySelector("dialog,#tooltip") != null) {
            schedule(1);
        } else if (at + 1 == film().last()) {
            skip();
        } else {
            seek(at + 1);
            Frame frame = film().frame(at);
            stunts.play(frame, corners, BEAT_MILLIS / speed(), 0);
            if (frame.round() > film().frame(at - 1).round() && quietFor >= QUIET_MILLIS) {
                quietFor = 0;
                table.say("As round " + frame.round() + " starts: " + Narration.standing(frame));
            }
            // The last blow gets time to land.
            schedule(at + 1 == film().last() ? 2 : 1);
        }
    }

    private void seek(int index) {
        at = index;
        toggle(root, "ended", at == film().last());
        Focus.across(() -> {
            for (FighterPanel corner : corners) {
                corner.show(film().frame(at));
            }
        });
        log.show(film(), at);
        showControls();
        if (at == film().last()) {
            atEnd.run();
        }
    }

    private void showControls() {
        transport.show(playing, speed(), at == 0, at == film().last());
        root.getStyle().setProperty("--beat", Motion.scaled(BEAT_MILLIS) / speed() + "ms");
        root.getStyle().setProperty("--played", 100 * at / film().last() + "%");
    }
}
