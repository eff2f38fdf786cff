package cardclash.web.forge;

import cardclash.forge.Actions;
import cardclash.forge.Fight;
import cardclash.forge.ForgeEvent;
import cardclash.forge.ForgeRun;
import cardclash.forge.Outlook;
import cardclash.web.dom.Box;
import cardclash.web.dom.Fx;
import cardclash.web.dom.Motion;
import cardclash.web.dom.Notices;
import cardclash.web.forge.board.SequenceView;
import cardclash.web.forge.cards.CardFace;
import cardclash.web.forge.fight.Beat;
import cardclash.web.forge.fight.FightView;
import cardclash.web.forge.fight.Flourishes;
import cardclash.web.forge.fight.Narration;
import cardclash.web.forge.menus.Records;
import cardclash.web.shell.Cue;
import cardclash.web.shell.Screen;
import cardclash.web.shell.Table;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntSupplier;
import java.util.function.Supplier;
import org.teavm.jso.dom.html.HTMLElement;

/** Shows one move in a fight. End Turn is played back a frame per event; any other move shows at once. */
final class FightMove implements Screen.Move {
    /** However much happens, a playback is squeezed into about this many milliseconds. */
    private static final int LONGEST = 5500;

    private static final int MAX_FRAMES = 120;
    private static final int STAGGER = 110;

    private final ForgeScreen screen;
    private final FightView view;
    private final Table<ForgeRun> table;
    private final int action;
    private final Actions.Verb verb;
    private final String title;
    private final Narration narration = new Narration();
    private final List<Beat> beats = new ArrayList<>();
    private final List<ForgeRun> frames = new ArrayList<>();
    private final List<Runnable> flights = new ArrayList<>();
    private Supplier<String> status;

    FightMove(ForgeScreen screen, Table<ForgeRun> table, int action) {
        this.screen = screen;
        this.table = table;
        this.action = action;
        view = screen.fight;
        verb = Actions.verb(action);
        ForgeRun run = table.game();
        title = run.describe(action);
        status = () -> title + (verb == Actions.Verb.MULLIGAN ? ". Your turn." : ".");
        if (verb == Actions.Verb.PLAY) {
            int place = Actions.first(action);
            String name = run.fight().card(Fight.HAND, place).name();
            Outlook outlook = Outlook.of(run, place, Actions.second(action));
            status = () -> narration.ofPlay(name, outlook);
        } else if (verb == Actions.Verb.END_TURN) {
            status = () -> narration.ofEndTurn() + outcome(run);
        }
        if (!Motion.isStill() && verb != Actions.Verb.PLAY) {
            planFlights(run.fight());
        }
    }

    /** Measures before the move, while the page needs no layout. */
    private void planFlights(Fight fight) {
        for (int place = 0; verb == Actions.Verb.END_TURN && place < fight.size(Fight.HAND); place++) {
            HTMLElement standIn = CardFace.of(fight.card(Fight.HAND, place));
            Box from = Box.of(view.hand.cardAt(place));
            Box to = Box.of(view.board.discard.element());
            int delay = place * 25;
            flights.add(() -> Fx.sweep(standIn, from, to, delay));
        }
        flights.add(view.hand.row().slideFromHere());
    }

    @Override
    public void emit(Kind kind, int source, int target, int amount) {
        Beat beat = new Beat((ForgeEvent) kind, source, target, amount);
        narration.hear(beat, table.game());
        if (Flourishes.length(beat) > 0 && beats.size() < MAX_FRAMES) {
            beats.add(beat);
            if (verb == Actions.Verb.END_TURN && !Motion.isStill()) {
                frames.add(table.game().copy());
            }
        }
    }

    @Override
    public void present() {
        Records.note(table, action);
        Flourishes flourishes = new Flourishes(table, view.board, screen.relics);
        if (verb == Actions.Verb.MULLIGAN) {
            view.unmark();
        } else if (verb == Actions.Verb.PLAY) {
            view.hand.throwAt(Actions.first(action), view.board.played.element());
        }
        if (frames.isEmpty()) {
            showResult();
            Fx.afterPaint(() -> embellish(flourishes));
        } else {
            view.beginPlayback();
            view.playback.start(script(flourishes), this::showResult);
        }
        flights.forEach(Runnable::run);
    }

    /** For a result that is already on show. What cannot be seen any more is still heard. */
    private void embellish(Flourishes flourishes) {
        boolean seen = !Motion.isStill() && table.game().phase().isFight();
        for (int i = 0; i < beats.size(); i++) {
            if (seen) {
                flourishes.show(beats.get(i), i * STAGGER);
            } else {
                flourishes.sound(beats.get(i), 0);
            }
        }
    }

    private List<IntSupplier> script(Flourishes flourishes) {
        int total = 0;
        for (Beat beat : beats) {
            total += Flourishes.length(beat);
        }
        int percent = Math.min(100, 100 * LONGEST / total);
        List<IntSupplier> script = new ArrayList<>();
        for (int i = 0; i < beats.size(); i++) {
            Beat beat = beats.get(i);
            ForgeRun frame = frames.get(i);
            script.add(() -> {
                view.board.show(frame, List.of());
                flourishes.show(beat, 0);
                return Flourishes.length(beat) * percent / 100;
            });
        }
        // A breath, so that the last blow is seen before the next hand or screen.
        script.add(() -> table.game().phase().isFight() ? 120 : 450);
        return script;
    }

    private void showResult() {
        ForgeRun run = table.game();
        if (verb == Actions.Verb.END_TURN) {
            screen.tips.hide();
        }
        screen.log.add(title, narration.lines);
        screen.draw(run);
        table.say(status.get());
        if (!run.phase().isFight()) {
            table.cue(run.over() ? Cue.DEFEAT : Cue.VICTORY, 0);
        } else if (verb == Actions.Verb.END_TURN) {
            Notices.announce("You have " + run.player().hp() + " HP. Sequence: "
                    + SequenceView.words(run.fight().sequence()) + ".");
        }
    }

    private static String outcome(ForgeRun run) {
        return run.over()
                ? " You fall."
                : !run.phase().isFight() ? " You win!" : run.fight().isBonusTurn() ? " Bonus turn!" : " Your turn.";
    }
}
