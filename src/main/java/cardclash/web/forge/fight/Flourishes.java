package cardclash.web.forge.fight;

import static cardclash.web.dom.Dom.art;
import static cardclash.web.dom.Dom.el;

import cardclash.forge.Ability;
import cardclash.forge.Card;
import cardclash.forge.ForgeRun;
import cardclash.forge.Keyword;
import cardclash.web.dom.Box;
import cardclash.web.dom.Fx;
import cardclash.web.forge.board.Board;
import cardclash.web.forge.board.FoePanel;
import cardclash.web.forge.cards.RelicStrip;
import cardclash.web.shell.Cue;
import cardclash.web.shell.Table;
import org.teavm.jso.dom.html.HTMLElement;

/** What each event looks like: lunges, flinches, floating numbers and the room's pulse. */
public final class Flourishes {
    private final Table<ForgeRun> table;
    private final Board board;
    private final RelicStrip relics;
    private int lane;
    private int delay;

    public Flourishes(Table<ForgeRun> table, Board board, RelicStrip relics) {
        this.table = table;
        this.board = board;
        this.relics = relics;
    }

    /** How many milliseconds the event holds the stage in a playback; 0 if it has nothing to show. */
    public static int length(Beat beat) {
        return switch (beat.kind()) {
            case KILL, BURST, SPLIT, REBOOT, PHASE, LAST_STAND, OVERLOAD -> 480;
            case HIT, BLEED, HURT, BLOCKED, IMMUNE, THAW, ABILITY -> 290;
            case RESOLVE, ATTACK, BACKLASH, STATUS, SHIELD, HEAL -> 220;
            case RELIC, STATIC, TEMPO, ENERGY, SEQUENCE_DONE, SEQUENCE_BROKEN -> 120;
            default -> 0;
        };
    }

    public void show(Beat beat, int after) {
        delay = after;
        sound(beat, after);
        HTMLElement who = board.portrait(beat.target());
        switch (beat.kind()) {
            case RESOLVE -> throwCard(beat.source(), who);
            case ATTACK, BACKLASH -> {
                HTMLElement attacker = board.portrait(beat.source());
                Fx.lunge(attacker, Box.of(attacker), Box.of(who), delay);
            }
            case HIT, HURT -> strike(who, "💥", beat);
            case BLEED -> strike(who, "🩸", beat);
            case BLOCKED -> impact(who, "🛡️", "−" + beat.amount(), "blocked");
            case SHIELD -> impact(who, "🛡️", beat.signed(), "blocked");
            case HEAL -> impact(who, "💚", beat.signed(), "healing");
            case STATUS ->
                word(
                        who,
                        FoePanel.statusArt(beat.source()),
                        Keyword.STATUSES.get(beat.source()).title());
            case IMMUNE -> word(who, "🚫", "Immune");
            case THAW -> word(who, "🧊", "Frozen");
            case KILL -> word(who, "💀", "Down");
            case SPLIT -> word(who, "➗", "Split");
            case REBOOT -> word(who, "🔁", "Reboot");
            case PHASE -> word(who, "👑", "Phase " + beat.amount());
            case LAST_STAND -> word(who, "🪂", "Saved");
            case ABILITY ->
                word(
                        who,
                        Ability.ALL.get(beat.amount()).art(),
                        Ability.ALL.get(beat.amount()).title());
            case BURST -> impact(board.foes.element(), "🌟", "Forge Burst!", "power");
            case OVERLOAD -> impact(board.player.element(), "🌩️", "Overload!", "power");
            case STATIC -> word(board.player.charge.element(), "🌩️", beat.signed());
            case ENERGY -> word(board.player.energy.element(), "⚡", beat.signed());
            case TEMPO -> Fx.bump(board.player.tempo.element(), delay);
            case SEQUENCE_DONE -> impact(board.sequence.element(), "🌟", "Ready!", "power");
            case SEQUENCE_BROKEN -> Fx.shake(board.sequence.element());
            case RELIC -> relics.flash(beat.source(), delay);
            default -> {}
        }
    }

    public void sound(Beat beat, int after) {
        switch (beat.kind()) {
            case HIT, BLEED -> table.cue(Cue.HIT, after);
            case HURT -> table.cue(Cue.HURT, after);
            case BLOCKED, SHIELD -> table.cue(Cue.BLOCK, after);
            case HEAL -> table.cue(Cue.HEAL, after);
            case BURST, SEQUENCE_DONE -> table.cue(Cue.POWER, after);
            case OVERLOAD -> table.cue(Cue.POISON, after);
            default -> {}
        }
    }

    private void throwCard(int number, HTMLElement at) {
        Card card = board.seen().card(number);
        HTMLElement play = board.played.find(number);
        Fx.bump(play, delay);
        Fx.fly(el("span", "play " + card.wave().id(), art(card.art())), Box.of(play), Box.of(at));
    }

    private void strike(HTMLElement victim, String emoji, Beat beat) {
        Fx.flinch(victim, delay);
        impact(victim, emoji, "−" + beat.amount(), "damage");
    }

    private void impact(HTMLElement on, String emoji, String text, String tone) {
        Box box = Box.of(on);
        Fx.ring(box, tone, delay);
        Fx.floatUp(box, emoji, text, tone, lane++, delay);
    }

    private void word(HTMLElement on, String emoji, String text) {
        Fx.floatUp(Box.of(on), emoji, text, "power word", 0, delay);
    }
}
