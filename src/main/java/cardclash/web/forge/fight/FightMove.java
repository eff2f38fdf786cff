package cardclash.web.forge.fight;

import cardclash.forge.battle.Fight;
import cardclash.forge.battle.ForgeEvent;
import cardclash.forge.battle.Outlook;
import cardclash.forge.run.Actions;
import cardclash.forge.run.ForgeRun;
import cardclash.web.dom.Fx;
import cardclash.web.dom.Motion;
import cardclash.web.dom.Notices;
import cardclash.web.forge.board.SequenceView;
import cardclash.web.forge.cards.CardFace;
import cardclash.web.forge.menus.Records;
import cardclash.web.playback.Beat;
import cardclash.web.playback.CardFlights;
import cardclash.web.playback.Frame;
import cardclash.web.playback.Recording;
import cardclash.web.shell.Cue;
import cardclash.web.shell.Screen;
import cardclash.web.shell.Table;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** Shows one move in a fight. End Turn is played back a frame per event; any other move shows at once. */
public final class FightMove extends Recording<ForgeEvent> implements Screen.Move {
    private static final int MAX_FRAMES = 120;
    private static final int STAGGER = 110;

    private final Table<ForgeRun> table;
    private final FightView view;
    private final int action;
    private final Runnable drawScreen;
    private final Actions.Verb verb;
    private final String title;
    private final boolean playsBack;
    private final FightEffects effects;
    private final Narration narration = new Narration();
    private final List<Frame> frames = new ArrayList<>();
    private final Runnable discard;
    private final Runnable slide;
    private final Supplier<String> status;

    public FightMove(Table<ForgeRun> table, FightView view, int action, Runnable drawScreen) {
        this.table = table;
        this.view = view;
        this.action = action;
        this.drawScreen = drawScreen;
        ForgeRun run = table.game();
        Fight fight = run.fight();
        verb = Actions.verb(action);
        title = run.describe(action);
        playsBack = verb == Actions.Verb.END_TURN && !Motion.isStill();
        effects = new FightEffects(table, view.board, view.relics);
        discard = CardFlights.planDiscard(
                playsBack ? fight.size(Fight.HAND) : 0,
                view.hand::cardAt,
                place -> CardFace.of(fight.card(Fight.HAND, place)),
                view.board.discard.element());
        slide = verb == Actions.Verb.PLAY ? () -> {} : view.hand.row().slideFromHere();
        status = switch (verb) {
            case PLAY -> {
                String name = fight.card(Fight.HAND, Actions.first(action)).name();
                Outlook outlook = Outlook.of(run.fight(), Actions.first(action), Actions.second(action));
                yield () -> narration.ofPlay(name, outlook, this);
            }
            case END_TURN -> () -> narration.ofEndTurn(this) + outcome(run, table.isWatching());
            case MULLIGAN -> () -> title + ". Your turn.";
            default -> () -> title + ".";
        };
    }

    @Override
    protected void heard(Beat<ForgeEvent> beat) {
        narration.hear(beat, table.game());
        int millis = FightEffects.millis(beat);
        if (millis > 0 && frames.size() < MAX_FRAMES) {
            ForgeRun state = playsBack ? table.game().copy() : table.game();
            int delay = playsBack ? 0 : frames.size() * STAGGER;
            frames.add(new Frame(millis, () -> view.board.show(state, null), () -> effects.perform(beat, delay)));
        }
    }

    @Override
    public void present() {
        Records.note(table, action);
        if (verb == Actions.Verb.MULLIGAN) {
            view.unmark();
        } else if (verb == Actions.Verb.PLAY) {
            view.putOffPreviews();
            view.hand.throwAt(Actions.first(action), view.board.played.element());
        }
        if (playsBack && !frames.isEmpty()) {
            // A breath, so that the last blow is seen before the next hand or screen.
            frames.add(new Frame(table.game().phase.isFight() ? 120 : 450, () -> {}));
            frames.add(new Frame(0, () -> {
                showResult();
                table.settle();
            }));
            view.play(frames);
        } else {
            showResult();
            Fx.afterPaint(() -> frames.forEach(frame -> frame.perform().run()));
        }
        discard.run();
        slide.run();
    }

    private void showResult() {
        ForgeRun run = table.game();
        view.log.add(title, narration.lines);
        drawScreen.run();
        table.say(status.get());
        if (!run.phase.isFight()) {
            table.cue(run.over() ? Cue.DEFEAT : Cue.VICTORY, 0);
        } else if (verb == Actions.Verb.END_TURN) {
            Notices.announce(
                    "You have " + run.player.hp + " HP. Sequence: " + SequenceView.words(run.fight().sequence) + ".");
        }
    }

    private static String outcome(ForgeRun run, boolean watching) {
        return run.over()
                ? (watching ? " Defeat." : " You fall.")
                : !run.phase.isFight()
                        ? (watching ? " Victory!" : " You win!")
                        : run.fight().isBonusTurn() ? " Bonus turn!" : " Your turn.";
    }
}
