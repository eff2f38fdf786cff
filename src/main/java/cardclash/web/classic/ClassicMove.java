package cardclash.web.classic;

import cardclash.classic.battle.ClassicEvent;
import cardclash.classic.battle.Duel;
import cardclash.classic.run.ClassicRun;
import cardclash.classic.run.Phase;
import cardclash.core.game.ActionKind;
import cardclash.web.dom.Fx;
import cardclash.web.dom.Notices;
import cardclash.web.playback.Beat;
import cardclash.web.playback.CardFlights;
import cardclash.web.playback.Effects;
import cardclash.web.playback.Recording;
import cardclash.web.shell.Cue;
import cardclash.web.shell.Screen;
import cardclash.web.shell.Table;
import org.teavm.jso.dom.html.HTMLElement;

/** Shows one move: the table jumps to the result, and the cards and numbers fly over it. */
final class ClassicMove extends Recording<ClassicEvent> implements Screen.Move {
    private static final int REDEAL_DELAY = 160;
    private static final int STAGGER = 130;

    private final ClassicScreen screen;
    private final Table<ClassicRun> table;
    private final int action;
    private final ActionKind kind;
    private final String subject;
    private final Runnable discard;

    ClassicMove(ClassicScreen screen, Table<ClassicRun> table, int action) {
        this.screen = screen;
        this.table = table;
        this.action = action;
        ClassicRun run = table.game();
        Duel duel = run.duel();
        kind = run.kind(action);
        subject = switch (kind) {
            case PLAY -> duel.inHand(action).card().name();
            case END_TURN -> duel.foe().name();
            default -> run.describe(action);
        };
        discard = CardFlights.planDiscard(
                kind == ActionKind.END_TURN ? duel.handSize() : 0,
                screen.hand.row()::get,
                i -> CardFace.of(duel.inHand(i)),
                screen.discardCount.element());
    }

    @Override
    public void present() {
        ClassicRun run = table.game();
        if (kind == ActionKind.PLAY) {
            screen.hand.row().throwAt(action, this::aim);
        } else {
            screen.hand.row().forgetAll();
        }
        screen.draw(run, kind == ActionKind.END_TURN ? REDEAL_DELAY : 0);
        switch (kind) {
            case PLAY -> table.say(new Narration(this).ofCard(subject) + outcome(run));
            case END_TURN ->
                table.say(
                        new Narration(this).ofEndTurn(subject, run.duel().foe().block()) + outcome(run));
            default -> screen.introduce(run, kind == ActionKind.CHOICE ? subject + ". " : "");
        }
        discard.run();
        Fx.afterPaint(this::perform);
        if (run.phase() != Phase.BATTLE) {
            table.cue(run.phase() == Phase.LOST ? Cue.DEFEAT : Cue.VICTORY, 600);
        } else if (kind == ActionKind.END_TURN) {
            Fx.bump(screen.arena.intent, 400);
            Notices.announce("You have " + run.duel().hp() + " HP. Enemy intent: "
                    + run.duel().foe().intent().text() + ".");
        }
    }

    /** A played card flies at the enemy if it does anything to it. */
    private HTMLElement aim() {
        for (Beat<ClassicEvent> beat : beats) {
            if (beat.target() == ClassicEvent.ENEMY) {
                return screen.arena.enemy.portrait;
            }
        }
        return screen.arena.player.portrait;
    }

    private void perform() {
        Effects effects = new Effects(table);
        effects.at(kind == ActionKind.PLAY ? Fx.FLIGHT : 0);
        boolean lunged = false;
        for (Beat<ClassicEvent> beat : beats) {
            boolean mine = beat.target() == ClassicEvent.PLAYER;
            HTMLElement who = (mine ? screen.arena.player : screen.arena.enemy).portrait;
            if (mine && !lunged && (beat.kind() == ClassicEvent.DAMAGE || beat.kind() == ClassicEvent.ABSORBED)) {
                lunged = true;
                effects.lunge(screen.arena.enemy.portrait, who, 33, 400);
            }
            int amount = beat.amount();
            switch (beat.kind()) {
                case DAMAGE -> effects.hit(who, mine ? Cue.HURT : Cue.HIT, "💥", amount);
                case ABSORBED -> effects.impact(who, Cue.BLOCK, "🛡️", "−" + amount);
                case BLOCK -> effects.impact(who, Cue.BLOCK, "🛡️", "+" + amount);
                case POISON_DAMAGE -> effects.hit(who, Cue.POISON, "☠️", amount);
                case POISONED -> effects.impact(who, Cue.POISON, "☠️", "+" + amount);
                case HEAL -> effects.impact(who, Cue.HEAL, "💚", "+" + amount);
                case ENERGY -> effects.impact(who, Cue.POWER, "⚡", "+" + amount);
                case DRAW, RESHUFFLE, TURN -> {
                    continue;
                }
            }
            effects.later(STAGGER);
        }
    }

    private String outcome(ClassicRun run) {
        return switch (run.phase()) {
            case BATTLE -> kind == ActionKind.END_TURN ? " Your turn." : "";
            case LOST -> table.isWatching() ? " Defeat." : " You fall.";
            case REWARD, COMPLETE -> table.isWatching() ? " Victory!" : " You win!";
        };
    }
}
