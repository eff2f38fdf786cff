package cardclash.web.auto.battle;

import static cardclash.web.dom.Dom.el;

import cardclash.auto.battle.Battle;
import cardclash.auto.run.Actions;
import cardclash.auto.run.AutoRun;
import cardclash.auto.run.Phase;
import cardclash.web.auto.deck.ManageDeck;
import cardclash.web.dom.Keys;
import cardclash.web.dom.Motion;
import cardclash.web.playback.Timeline;
import cardclash.web.shell.Cue;
import cardclash.web.shell.Table;
import org.teavm.jso.dom.html.HTMLElement;

/** The phases in which a battle is watched and its result read, and the rewind that follows a loss. */
public final class BattleView {
    private final Table<AutoRun> table;
    private final BattlePlayback playback;
    private final RewindScene scene = new RewindScene();
    private final ResultPanel result;
    private final HTMLElement root = el("div", "battle-view");
    /** Whether the move being shown is this view's own, from the battle to its result. */
    private boolean concluding;

    @SuppressWarnings("NullAway") // The playback calls back only once a battle is shown.
    public BattleView(Table<AutoRun> table) {
        this.table = table;
        result = new ResultPanel(table);
        playback = new BattlePlayback(table, true, this::reachedEnd);
        root.appendChild(playback.element());
    }

    public HTMLElement element() {
        return root;
    }

    public void show(AutoRun run) {
        if (concluding) {
            return;
        }
        scene.cancel();
        playback.load(run.battle(), result.element());
        if (run.phase() == Phase.BATTLE && !Motion.isStill()) {
            playback.playFromStart();
        } else {
            playback.skip();
        }
    }

    private void reachedEnd() {
        BattleRecording recording = playback.recording();
        if (table.game().phase() == Phase.BATTLE) {
            concluding = true;
            table.advance(Actions.PROCEED);
            concluding = false;
            table.cue(recording.battle.won() ? Cue.VICTORY : Cue.DEFEAT, 0);
        }
        // A replay makes that move only when it is told to.
        AutoRun run = table.game();
        result.show(run.phase() == Phase.BATTLE ? run.after(Actions.PROCEED) : run, recording);
    }

    public Timeline rewind() {
        return scene.timeline;
    }

    public boolean isAtEnd() {
        return playback.isAtEnd();
    }

    public void close() {
        playback.close();
        scene.cancel();
    }

    public void pause() {
        playback.pause();
    }

    /** Pauses, and shows the player's piles as they are at the event on show. */
    public void openDeck() {
        pause();
        Battle again = table.game().battle();
        int[] eventsToGo = {playback.position()};
        again.play((kind, source, target, amount) -> {
            if (eventsToGo[0]-- == 0) {
                ManageDeck.open(table, again.player());
            }
        });
    }

    public boolean key(String key) {
        if (rewind().isPlaying()) {
            boolean skips = key.equals("s") || key.equals(" ") || key.equals(Keys.ENTER) || key.equals("Escape");
            if (skips) {
                rewind().finish();
            }
            return skips;
        }
        if (key.equals(Keys.ENTER) && isAtEnd()) {
            result.goOn();
            return true;
        }
        return playback.key(key);
    }

    /** {@code before} is the run at the result of the lost battle. */
    public void playRewind(AutoRun before, Runnable done) {
        playback.close();
        if (Motion.isStill()) {
            done.run();
            return;
        }
        table.say(RewindScene.words(before.livesLeft()));
        table.cue(Cue.POWER, 0);
        scene.play(root, playback.recording().battle.player(), before.livesLeft(), done);
    }
}
