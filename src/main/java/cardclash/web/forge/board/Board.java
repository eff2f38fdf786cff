package cardclash.web.forge.board;

import cardclash.forge.battle.Fight;
import cardclash.forge.battle.ForgeEvent;
import cardclash.forge.run.ForgeRun;
import cardclash.forge.run.Preview;
import cardclash.web.shell.Table;
import cardclash.web.widgets.Stat;
import java.util.Objects;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.html.HTMLElement;

/** The parts of a fight that show any moment of it, the frames of a playback included. */
public final class Board {
    public final FoeRow foes;
    public final PlayerPanel player = new PlayerPanel(this::seen);
    public final SequenceView sequence = new SequenceView(this::seen);
    public final FightHeader conditions = new FightHeader(this::seen);
    public final PlayedRow played;
    public final Stat draw;
    public final Stat discard;
    public final Stat exhaust;
    private final Table<ForgeRun> table;
    private @Nullable Fight seen;

    public Board(Table<ForgeRun> table, IntConsumer undo, IntConsumer viewPile) {
        this.table = table;
        foes = new FoeRow(table, this::seen);
        played = new PlayedRow(this::seen, undo);
        draw = Stat.opening("draw-count", "", "Draw", () -> viewPile.accept(Fight.DRAW));
        discard = Stat.opening("discard-count", "", "Discard", () -> viewPile.accept(Fight.DISCARD));
        exhaust = Stat.opening("exhaust-count", "", "Exhaust", () -> viewPile.accept(Fight.EXHAUST));
    }

    /** The fight as it is on screen. */
    public Fight seen() {
        return Objects.requireNonNull(seen);
    }

    public HTMLElement portrait(int fighter) {
        return fighter == ForgeEvent.PLAYER ? player.portrait : foes.portrait(fighter);
    }

    /** {@code coming} is what End Turn would do, unless it cannot be pressed now. */
    public void show(ForgeRun run, @Nullable Preview coming) {
        Fight fight = run.fight();
        seen = fight;
        table.controls().show(run);
        conditions.show(fight);
        foes.show(run, coming);
        player.show(run);
        sequence.show(fight);
        draw.show(fight.size(Fight.DRAW));
        discard.show(fight.size(Fight.DISCARD));
        exhaust.show(fight.size(Fight.EXHAUST));
        played.show(fight);
    }
}
