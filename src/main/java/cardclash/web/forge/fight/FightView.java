package cardclash.web.forge.fight;

import static cardclash.web.dom.Dom.attr;
import static cardclash.web.dom.Dom.button;
import static cardclash.web.dom.Dom.el;
import static cardclash.web.dom.Dom.setText;
import static cardclash.web.dom.Dom.testId;
import static cardclash.web.dom.Dom.toggle;

import cardclash.core.data.Text;
import cardclash.forge.battle.Fight;
import cardclash.forge.content.Stat;
import cardclash.forge.run.Actions;
import cardclash.forge.run.ForgeRun;
import cardclash.forge.run.Phase;
import cardclash.forge.run.Preview;
import cardclash.web.dom.Busy;
import cardclash.web.dom.Dom;
import cardclash.web.dom.Focus;
import cardclash.web.dom.Frames;
import cardclash.web.dom.Fx;
import cardclash.web.dom.Keys;
import cardclash.web.dom.Motion;
import cardclash.web.forge.board.Board;
import cardclash.web.forge.cards.RelicStrip;
import cardclash.web.playback.Frame;
import cardclash.web.playback.Timeline;
import cardclash.web.shell.Table;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.html.HTMLElement;

/** The mulligan and the combat: the board, the hand, and the controls and keys that make moves. */
public final class FightView {
    private static final int LONGEST_PLAYBACK_MILLIS = 5500;

    final Board board;
    final HandView hand;
    final RelicStrip relics;
    final FightLog log;
    private final Table<ForgeRun> table;
    private final Timeline timeline;
    private final PreviewLine preview = new PreviewLine();
    private final HTMLElement sortName = el("b", "");
    private final HTMLElement endTurn;
    private final HTMLElement keep;
    private final HTMLElement redraw;
    private final HTMLElement skip;
    private final HTMLElement swap;
    private final HTMLElement rewrite;
    private final HTMLElement banner = testId(
            el("p", "banner", el("b", "", "Mulligan "), el("span", "", "Tap up to 2 cards to redraw.")), "mulligan");
    private final HTMLElement root;
    /** A bit for each place in the hand that is marked in the mulligan. */
    private int marked;

    /** What End Turn would do, as last worked out. */
    private @Nullable Preview coming;

    private boolean previewsWait;

    public FightView(Table<ForgeRun> table, Timeline timeline, RelicStrip relics, FightLog log) {
        this.table = table;
        this.timeline = timeline;
        this.relics = relics;
        this.log = log;
        board = new Board(table, place -> whenCurrent(() -> table.act(Actions.undo(place))), this::viewPile);
        hand = new HandView(table, this::tapCard);
        endTurn = control("primary end-turn", "end-turn", "End Turn", () -> table.act(Actions.END_TURN));
        keep = control("primary", "keep", "Keep", () -> table.act(Actions.mulligan(0)));
        redraw = control("accent", "redraw", "Redraw", this::redraw);
        swap = control("accent small swap", "swap", "", () -> MovePrompts.swap(table));
        rewrite = control("accent small rewrite", "rewrite", "", () -> MovePrompts.rewrite(table));
        skip = testId(button("button skip", "Skip", timeline::finish), "skip-playback");
        HTMLElement sort = Dom.append(
                testId(button("chip sort", "", this::sort), "sort"), el("span", "chip-label", "Sort "), sortName);
        root = el(
                "div",
                "fight contents",
                board.foes.element(),
                el(
                        "div",
                        "gauges",
                        board.player.element(),
                        el("div", "line", board.sequence.element(), board.played.element(), banner)),
                el("div", "hand-place", hand.row().element(), skip),
                el(
                        "div",
                        "action-bar",
                        el(
                                "div",
                                "piles",
                                board.draw.element(),
                                board.discard.element(),
                                board.exhaust.element(),
                                sort),
                        preview.element(),
                        el("div", "turn", attr(endTurn, "aria-describedby", "preview"), redraw, keep)));
    }

    public HTMLElement element() {
        return root;
    }

    /** What a fight adds to the top bar. */
    public HTMLElement conditions() {
        return el("div", "contents in-fight", board.conditions.element());
    }

    /** The buttons of the relics' free actions. */
    public HTMLElement freeActions() {
        return el("div", "contents in-fight", swap, rewrite);
    }

    /** Takes the fight off the page, so that the next one is dealt afresh. */
    public void putAway() {
        root.setHidden(true);
        previewsWait = false;
        Busy.PREVIEWING.set(false);
        unmark();
        hand.empty();
        board.foes.forgetAll();
        board.played.forgetAll();
        makeHome(null);
    }

    void unmark() {
        marked = 0;
    }

    public void show(ForgeRun run) {
        Fight fight = run.fight();
        boolean mulligan = run.phase == Phase.MULLIGAN;
        Dom.show(root, true);
        Dom.show(skip, false);
        toggle(root, "resolving", false);
        Dom.show(endTurn, !mulligan);
        Dom.show(board.played.element(), !mulligan);
        Dom.show(banner, mulligan);
        Dom.show(keep, mulligan);
        Dom.show(redraw, mulligan);
        makeHome(mulligan ? keep : endTurn);
        Dom.setUsable(endTurn, !mulligan);
        Dom.setUsable(redraw, marked != 0);
        setText(sortName, hand.sortName());
        showFreeAction(
                swap,
                "Swap",
                fight.stat(Stat.GLITCH_SWAPS),
                fight.swapsLeft(),
                MovePrompts.swappable(run).size() > 0);
        showFreeAction(
                rewrite,
                "Rewrite",
                fight.stat(Stat.REWRITES),
                fight.rewritesLeft(),
                fight.rewritesLeft() > 0 && run.refusal(Actions.rewrite(0, 0)) == null);
        boolean waits = previewsWait;
        previewsWait = false;
        hand.show(run, marked, !waits);
        toggle(endTurn, "urging", hand.row().element().querySelector(".card:not([aria-disabled])") == null);
        if (mulligan) {
            preview.say(Text.count(Integer.bitCount(marked), "card") + " marked");
            coming = null;
        } else if (!waits) {
            coming = Preview.of(run);
            preview.show(coming);
        }
        board.show(run, coming);
        Busy.PREVIEWING.set(waits);
        if (waits) {
            Frames.afterPaint(() -> {
                if (Busy.PREVIEWING.holds()) {
                    show(run);
                }
            });
        }
    }

    /** Has the next {@link #show} leave its previews, which are most of its work, until the frame after. */
    void putOffPreviews() {
        previewsWait = !Motion.isStill();
    }

    /** Clears the hand away first, so that there is no stale card to tap. */
    void play(List<Frame> frames) {
        Busy.PREVIEWING.set(false);
        hand.empty();
        skip.setHidden(false);
        toggle(root, "resolving", true);
        Dom.setUsable(endTurn, false);
        Dom.setUsable(swap, false);
        Dom.setUsable(rewrite, false);
        timeline.load(frames, LONGEST_PLAYBACK_MILLIS);
        timeline.playFromStart();
    }

    public boolean key(String key) {
        int digit = Keys.digit(key);
        switch (digit < 0 ? key : "card") {
            case "card" -> tapCard((digit + 9) % 10);
            case Keys.ENTER ->
                whenCurrent(() ->
                        table.act(table.game().phase == Phase.MULLIGAN ? Actions.mulligan(marked) : Actions.END_TURN));
            case "q" -> whenCurrent(() -> table.act(Actions.END_TURN));
            case "z" ->
                whenCurrent(() ->
                        table.act(Actions.undo(Math.max(0, table.game().fight().size(Fight.ROW) - 1))));
            case "s" -> sort();
            case "d" -> viewPile(Fight.DRAW);
            case "f" -> viewPile(Fight.DISCARD);
            case "x" -> viewPile(Fight.EXHAUST);
            case "ArrowLeft" -> caughtUp(() -> board.foes.step(-1));
            case "ArrowRight" -> caughtUp(() -> board.foes.step(1));
            default -> {
                return false;
            }
        }
        return true;
    }

    @Nullable
    public HTMLElement controlOf(int action) {
        return switch (Actions.verb(action)) {
            case PLAY -> hand.cardAt(Actions.first(action));
            case TARGET -> board.foes.panelAt(Actions.first(action));
            case END_TURN -> endTurn;
            case MULLIGAN -> towardsMulligan(Actions.second(action));
            case SWAP -> swap;
            case REWRITE -> rewrite;
            default -> null;
        };
    }

    /** Wrong marks come off first, since only so many cards can be marked. */
    private @Nullable HTMLElement towardsMulligan(int wanted) {
        if (wanted == 0) {
            return keep;
        }
        int toTap = (marked & ~wanted) != 0 ? marked & ~wanted : wanted & ~marked;
        return toTap == 0 ? redraw : hand.cardAt(Integer.numberOfTrailingZeros(toTap));
    }

    /** For what the player chose by looking at the page: during a playback it only skips ahead. */
    private void whenCurrent(Runnable move) {
        if (timeline.isPlaying()) {
            timeline.finish();
        } else if (table.game().phase.isFight()) {
            move.run();
        }
    }

    /** For what is harmless unseen: it skips ahead, and then happens if the fight goes on. */
    private void caughtUp(Runnable action) {
        timeline.finish();
        whenCurrent(action);
    }

    private HTMLElement control(String css, String id, String label, Runnable move) {
        return Dom.move(testId(button("button " + css, label, () -> whenCurrent(move)), id), id);
    }

    private void tapCard(int position) {
        whenCurrent(() -> {
            if (position < 0 || position >= hand.row().size()) {
                table.answer("There is no such card in your hand.");
            } else if (!choose(table.game(), hand.placeAt(position))) {
                Fx.shake(hand.row().get(position));
            }
        });
    }

    private boolean choose(ForgeRun run, int place) {
        if (run.phase == Phase.MULLIGAN) {
            return mark(run, marked ^ 1 << place);
        }
        if (!run.fight().card(Fight.HAND, place).modes().isEmpty() && run.refusal(Actions.play(place, 0)) == null) {
            MovePrompts.mode(table, place);
            return true;
        }
        return table.act(Actions.play(place, 0));
    }

    private boolean mark(ForgeRun run, int wanted) {
        String refusal = run.refusal(Actions.mulligan(wanted));
        if (refusal == null) {
            marked = wanted;
            show(run);
        }
        table.answer(refusal == null ? run.describe(Actions.mulligan(marked)) + "?" : refusal);
        return refusal == null;
    }

    private void redraw() {
        if (marked == 0) {
            table.answer("Tap the cards to redraw first.");
        } else {
            table.act(Actions.mulligan(marked));
        }
    }

    public void sort() {
        caughtUp(() -> {
            Runnable slide = hand.row().slideFromHere();
            hand.nextSort();
            Focus.across(() -> show(table.game()));
            slide.run();
            table.answer("Hand order: " + hand.sortName() + ".");
        });
    }

    private void viewPile(int pile) {
        caughtUp(() -> PileViewer.open(table, pile));
    }

    private void makeHome(@Nullable HTMLElement home) {
        if (home == null || !home.hasAttribute("data-focus-home")) {
            keep.removeAttribute("data-focus-home");
            endTurn.removeAttribute("data-focus-home");
            if (home != null) {
                Focus.home(home);
            }
        }
    }

    private static void showFreeAction(HTMLElement control, String name, int granted, int left, boolean usable) {
        Dom.show(control, granted > 0);
        setText(control, name + " ×" + left);
        Dom.setUsable(control, usable);
    }
}
