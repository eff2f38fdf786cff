package cardclash.web.forge.fight;

import static cardclash.web.dom.Dom.art;
import static cardclash.web.dom.Dom.el;

import cardclash.forge.battle.ForgeEvent;
import cardclash.forge.content.Ability;
import cardclash.forge.content.Card;
import cardclash.forge.content.Keyword;
import cardclash.forge.content.MoveKind;
import cardclash.forge.run.ForgeRun;
import cardclash.web.dom.Box;
import cardclash.web.dom.Fx;
import cardclash.web.dom.Motion;
import cardclash.web.forge.board.Board;
import cardclash.web.forge.board.FoePanel;
import cardclash.web.forge.cards.RelicStrip;
import cardclash.web.playback.Beat;
import cardclash.web.playback.Effects;
import cardclash.web.shell.Cue;
import cardclash.web.shell.Table;
import org.teavm.jso.dom.html.HTMLElement;

/** What each event of a fight looks and sounds like. */
final class FightEffects {
    /** From this damage on, a Burst takes over the screen. */
    private static final int BIG_BURST = 40;

    private static final int MOST_RINGS = 6;

    private final Effects effects;
    private final Board board;
    private final RelicStrip relics;

    FightEffects(Table<ForgeRun> table, Board board, RelicStrip relics) {
        effects = new Effects(table);
        this.board = board;
        this.relics = relics;
    }

    /** How long the event stays on show in a playback; 0 if it has nothing to show. */
    static int millis(Beat<ForgeEvent> beat) {
        return switch (beat.kind()) {
            case BURST -> beat.amount() >= BIG_BURST ? 900 : 480;
            case KILL, SPLIT, REBOOT, PHASE, LAST_STAND, OVERLOAD -> 480;
            case HIT, BLEED, HURT, BLOCKED, IMMUNE, THAW, ABILITY, MOVE -> 290;
            case RESOLVE, ATTACK, BACKLASH, STATUS, SHIELD, HEAL -> 220;
            case RELIC, STATIC, TEMPO, ENERGY, SEQUENCE_DONE, SEQUENCE_BROKEN -> 120;
            default -> 0;
        };
    }

    void perform(Beat<ForgeEvent> beat, int delay) {
        HTMLElement who = board.portrait(beat.target());
        int amount = beat.amount();
        effects.at(delay);
        switch (beat.kind()) {
            case RESOLVE -> throwCard(beat.source(), who);
            case ATTACK, BACKLASH -> effects.lunge(board.portrait(beat.source()), who, 33, 400);
            case HIT -> effects.hit(who, Cue.HIT, "💥", amount);
            case HURT -> effects.hit(who, Cue.HURT, "💥", amount);
            case BLEED -> effects.hit(who, Cue.HIT, "🩸", amount);
            case BLOCKED -> effects.impact(who, Cue.BLOCK, "🛡️", "−" + amount);
            case SHIELD -> effects.impact(who, Cue.BLOCK, "🛡️", Effects.signed(amount));
            case HEAL -> effects.impact(who, Cue.HEAL, "💚", Effects.signed(amount));
            case STATUS ->
                effects.word(
                        who,
                        FoePanel.statusArt(beat.source()),
                        Keyword.STATUSES.get(beat.source()).title());
            case IMMUNE -> effects.word(who, "🚫", "Immune");
            case THAW -> effects.word(who, "🧊", "Frozen");
            case KILL -> effects.word(who, "💀", "Down");
            case SPLIT -> effects.word(who, "✂️", "Split");
            case REBOOT -> effects.word(who, "🔁", "Reboot");
            case PHASE -> effects.word(who, "👑", "Phase " + amount);
            case LAST_STAND -> effects.word(who, "🪂", "Saved");
            case ABILITY ->
                effects.word(
                        who,
                        Ability.ALL.get(amount).art(),
                        Ability.ALL.get(amount).title());
            case MOVE ->
                effects.word(
                        who,
                        MoveKind.ALL.get(beat.source()).art(),
                        MoveKind.ALL.get(beat.source()).title());
            case BURST -> burst(amount, delay);
            case OVERLOAD -> effects.impact(board.player.element(), Cue.POISON, "🌩️", "Overload!");
            case STATIC -> effects.word(board.player.charge.element(), "🌩️", Effects.signed(amount));
            case ENERGY -> effects.word(board.player.energy.element(), "⚡", Effects.signed(amount));
            case TEMPO -> Fx.bump(board.player.tempo.element(), delay);
            case SEQUENCE_DONE -> effects.impact(board.sequence.element(), Cue.POWER, "🌟", "Ready!");
            case SEQUENCE_BROKEN -> Fx.shake(board.sequence.element());
            case RELIC -> relics.flash(beat.source(), delay);
            default -> {}
        }
    }

    /** The larger it is, the more rings spread, and the harder the table shakes. */
    private void burst(int damage, int delay) {
        HTMLElement foes = board.foes.element();
        if (damage < BIG_BURST || Motion.isStill()) {
            effects.impact(foes, Cue.POWER, "🌟", "Forge Burst!");
            return;
        }
        int rings = Math.min(MOST_RINGS, 1 + damage / BIG_BURST);
        for (int ring = 0; ring < rings; ring++) {
            effects.pulse(foes, ring % 2 == 0 ? Cue.POWER : Cue.VICTORY);
            effects.later(90);
        }
        Box box = Box.of(foes);
        Fx.launch(
                el("div", "great-burst", el("small", "", "Forge Burst"), el("b", "", String.valueOf(damage))),
                box.centreX(),
                box.centreY(),
                Motion.of(
                                "transform",
                                "scale(.1) rotate(-25deg)",
                                "scale(1.15)",
                                "scale(1)",
                                "scale(1.05)",
                                "scale(1.8)")
                        .and("opacity", "0", "1", "1", "1", "0")
                        .easing("linear"),
                1100,
                delay);
        String shake = 3 * rings + "px";
        Motion.of("translate", "0", "-" + shake, shake, "-" + shake + " 4px", shake + " -4px", "0")
                .easing("linear")
                .play(foes, 500, delay + 150);
    }

    private void throwCard(int number, HTMLElement at) {
        // With motion reduced, the board has never shown the card.
        if (!Motion.isStill()) {
            Card card = board.seen().card(number);
            HTMLElement play = board.played.find(number);
            Fx.bump(play, 0);
            Fx.fly(el("span", "play " + card.wave().id(), art(card.art())), Box.of(play), Box.of(at));
        }
    }
}
