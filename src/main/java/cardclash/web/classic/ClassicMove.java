package cardclash.web.classic;

import cardclash.classic.battle.Duel;
import cardclash.classic.battle.OwnedCard;
import cardclash.classic.run.ClassicRun;
import cardclash.classic.run.Phase;
import cardclash.core.game.ActionKind;
import cardclash.web.dom.Box;
import cardclash.web.dom.Fx;
import cardclash.web.dom.Motion;
import cardclash.web.dom.Notices;
import cardclash.web.shell.Cue;
import cardclash.web.shell.Screen;
import cardclash.web.shell.Table;
import cardclash.web.widgets.KeyedRow;
import java.util.ArrayList;
import java.util.List;

/** Shows one move: the table jumps to the result, and the cards and numbers fly over it. */
final class ClassicMove implements Screen.Move {
    private static final int REDEAL_DELAY = 160;

    private final ClassicScreen screen;
    private final Table<ClassicRun> table;
    private final int action;
    private final ActionKind kind;
    private final Narration narration = new Narration();
    private final Choreography choreography;
    private final String subject;
    private final List<Runnable> cardFlights = new ArrayList<>();

    ClassicMove(ClassicScreen screen, Table<ClassicRun> table, int action) {
        this.screen = screen;
        this.table = table;
        this.action = action;
        ClassicRun run = table.game();
        kind = run.kind(action);
        choreography = new Choreography(table, screen.arena, kind == ActionKind.PLAY ? Fx.FLIGHT : 0);
        KeyedRow hand = screen.hand.row();
        if (kind == ActionKind.PLAY) {
            subject = run.duel().inHand(action).card().name();
        } else {
            subject = kind == ActionKind.END_TURN ? run.duel().foe().name() : run.describe(action);
            if (kind == ActionKind.END_TURN) {
                sweepAway(hand, run.duel());
            }
            hand.forgetAll();
        }
    }

    private void sweepAway(KeyedRow hand, Duel duel) {
        Box pile = Box.of(screen.discardCount.element());
        for (int i = 0; i < hand.size(); i++) {
            OwnedCard card = duel.inHand(i);
            Box from = Box.of(hand.get(i));
            int delay = i * 25;
            cardFlights.add(() -> Fx.sweep(CardFace.of(card), from, pile, delay));
        }
    }

    @Override
    public void emit(Kind event, int source, int target, int amount) {
        narration.emit(event, source, target, amount);
        choreography.emit(event, source, target, amount);
    }

    @Override
    public void present() {
        ClassicRun run = table.game();
        boolean inBattle = kind == ActionKind.PLAY || kind == ActionKind.END_TURN;
        if (kind == ActionKind.PLAY) {
            screen.hand.row().throwAt(action, choreography::target);
        }
        screen.draw(run, kind == ActionKind.END_TURN ? REDEAL_DELAY : 0);
        if (inBattle) {
            table.say((kind == ActionKind.PLAY ? narration.ofCard(subject) : narration.ofEndTurn(subject))
                    + outcome(run));
        } else {
            screen.introduce(run, kind == ActionKind.CHOICE ? subject + ". " : "");
        }
        if (!Motion.isStill()) {
            cardFlights.forEach(Runnable::run);
        }
        choreography.perform();
        if (kind == ActionKind.END_TURN && run.phase() == Phase.BATTLE) {
            Fx.bump(screen.arena.intent, 400);
            Notices.announce("You have " + run.duel().hp() + " HP. Enemy intent: "
                    + run.duel().foe().intent().text() + ".");
        }
        if (run.phase() != Phase.BATTLE) {
            table.cue(run.phase() == Phase.LOST ? Cue.DEFEAT : Cue.VICTORY, 600);
        }
    }

    private String outcome(ClassicRun run) {
        return switch (run.phase()) {
            case BATTLE -> kind == ActionKind.END_TURN ? " Your turn." : "";
            case LOST -> " You fall.";
            case REWARD, COMPLETE -> " You win!";
        };
    }
}
