package cardclash.web.auto.battle;

import static cardclash.web.dom.Dom.el;

import cardclash.auto.Actions;
import cardclash.auto.AutoRun;
import cardclash.auto.Battle;
import cardclash.auto.Phase;
import cardclash.web.auto.deck.ManageDeck;
import cardclash.web.dom.Keys;
import cardclash.web.dom.Motion;
import cardclash.web.shell.Cue;
import cardclash.web.shell.Table;
import org.teavm.jso.dom.html.HTMLElement;

/** The phases in which a battle is watched and its result read, and the rewind that follows a loss. */
public final class BattleView {
    private final Table<AutoRun> table;
    private final Projector projector;
    private final RewindScene rewind = new RewindScene();
    private final ResultPanel result;
    private final HTMLElement root = el("div", "battle-view");
    /** Whether the move being shown is this view's own, from the battle to its result. */
    private boolean concluding;

    @SuppressWarnings("NullAway") // The projector calls back only once a battle is shown.
    public BattleView(Table<AutoRun> table) {
        this.table = table;
        result = new ResultPanel(table);
        projector = new Projector(table, this::reachedEnd);
        root.appendChild(projector.element());
    }

    public HTMLElement element() {
        return root;
    }

    public void show(AutoRun run) {
        if (concluding) {
            return;
        }
        rewind.cancel();
        projector.load(new Film(run.battle()), result.element());
        if (run.phase() == Phase.BATTLE && !Motion.isStill()) {
            projector.playFromStart();
        } else {
            projector.skip();
        }
    }

    private void reachedEnd() {
        Film film = projector.film();
        if (table.game().phase() == Phase.BATTLE) {
            concluding = true;
            table.advance(Actions.PROCEED);
            concluding = false;
            table.cue(film.battle.won() ? Cue.VICTORY : Cue.DEFEAT, 0);
        }
        // A replay makes that move only when it is told to.
        AutoRun run = table.game();
        result.show(run.phase() == Phase.BATTLE ? run.after(Actions.PROCEED) : run, film);
    }

    public boolean isAtEnd() {
        return projector.position() == projector.film().last();
    }

    public void close() {
        projector.stop();
        rewind.cancel();
    }

    public void pause() {
        projector.pause();
    }

    /** Pauses, and shows the player's piles as they are at the event on show. */
    public void openDeck() {
        pause();
        Battle again = table.game().battle();
        int[] eventsToGo = {projector.position()};
        again.play((kind, source, target, amount) -> {
            if (eventsToGo[0]-- == 0) {
                ManageDeck.open(table, again.player());
            }
        });
    }

    public boolean key(String key) {
        if (rewind.isPlaying()) {
            boolean skips = key.equals("s") || key.equals(" ") || key.equals(Keys.ENTER) || key.equals("Escape");
            if (skips) {
                rewind.finish();
            }
            return skips;
        }
        if (key.equals(Keys.ENTER) && isAtEnd()) {
            result.goOn();
            return true;
        }
        return projector.key(key);
    }

    /** {@code before} is the run at the result of the lost battle. */
    public void rewind(AutoRun before, Runnable done) {
        projector.stop();
        if (Motion.isStill()) {
            done.run();
            return;
        }
        table.say(RewindScene.words(before.livesLeft()));
        table.cue(Cue.POWER, 0);
        rewind.play(root, projector.film().battle.player(), before.livesLeft(), done);
    }
}
