package cardclash.web.classic;

import static cardclash.web.dom.Dom.append;
import static cardclash.web.dom.Dom.attr;
import static cardclash.web.dom.Dom.button;
import static cardclash.web.dom.Dom.clear;
import static cardclash.web.dom.Dom.el;
import static cardclash.web.dom.Dom.srOnly;
import static cardclash.web.dom.Dom.testId;
import static cardclash.web.dom.Dom.toggle;

import cardclash.classic.battle.Duel;
import cardclash.classic.run.ClassicRun;
import cardclash.classic.run.Phase;
import cardclash.core.data.IntList;
import cardclash.core.data.Text;
import cardclash.web.dom.Dialog;
import cardclash.web.dom.Dom;
import cardclash.web.dom.Focus;
import cardclash.web.dom.Fx;
import cardclash.web.dom.Keys;
import cardclash.web.shell.Ending;
import cardclash.web.shell.Screen;
import cardclash.web.shell.SharedControls;
import cardclash.web.shell.Table;
import cardclash.web.widgets.Stat;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.html.HTMLElement;

/** Classic's table. */
final class ClassicScreen implements Screen<ClassicRun> {
    final Arena arena;
    final HandView hand;
    final Stat discardCount;

    private final Table<ClassicRun> table;
    private final Stat energy = Stat.of("energy", "⚡", "⚡");
    private final Stat drawCount;
    private final HTMLElement deckList = testId(el("div", "side-list"), "deck-list");
    private final HTMLElement endTurn;
    private final HTMLElement threat = el("small", "");
    private final HTMLElement threatFigure = el("b", "");
    private final HTMLElement incoming =
            attr(testId(el("p", "incoming", threat, threatFigure, srOnly(" damage")), "incoming"), "id", "incoming");
    private final HTMLElement root;
    private @Nullable Dialog reward;

    ClassicScreen(Table<ClassicRun> table) {
        this.table = table;
        arena = new Arena(table);
        hand = new HandView(table);
        drawCount = Stat.opening("draw-count", "", "Draw", this::viewDrawPile);
        discardCount = Stat.opening("discard-count", "", "Discard", this::viewDiscardPile);
        endTurn = button("button primary end-turn", "End Turn", () -> table.act(ClassicRun.END_TURN));
        attr(Focus.home(Dom.move(testId(endTurn, "end-turn"), "end-turn")), "aria-describedby", "incoming");
        Dom.group(energy.element(), "Energy");

        SharedControls controls = table.controls();
        HTMLElement deck =
                append(button("chip deck-button", "", () -> viewDeck(table)), el("span", "chip-label", "Deck"));
        root = el(
                "div",
                "screen",
                el(
                        "div",
                        "classic",
                        controls.topBar(energy.element(), drawCount.element(), discardCount.element(), deck),
                        el("div", "arena", arena.enemy.panel, controls.statusBox(), arena.player.panel),
                        hand.row().element(),
                        el(
                                "div",
                                "controls action-bar",
                                controls.fullScreenButton(),
                                el("div", "turn", endTurn, incoming),
                                controls.restartButton()),
                        SharedControls.side("deck-side", "Your Deck", deckList),
                        controls.leadersPanel()));
    }

    private void viewDrawPile() {
        Duel duel = table.game().duel();
        CardLists.view(duel.content, "Draw Pile", "The order is hidden.", duel.drawPile());
    }

    private void viewDiscardPile() {
        Duel duel = table.game().duel();
        CardLists.view(duel.content, "Discard Pile", "They return when the draw pile runs out.", duel.discardPile());
    }

    private static void viewDeck(Table<ClassicRun> table) {
        CardLists.view(
                table.game().duel().content,
                "Your Deck",
                "All of them are shuffled for each battle.",
                table.game().duel().deck());
    }

    @Override
    public HTMLElement root() {
        return root;
    }

    @Override
    public void open(ClassicRun run) {
        hand.row().forgetAll();
        draw(run, 0);
        introduce(run, "");
    }

    /** Shows what changes only between battles. */
    void introduce(ClassicRun run, String news) {
        clear(deckList)
                .appendChild(CardLists.rows(run.duel().content, run.duel().deck()));
        table.say(news
                + switch (run.phase()) {
                    case BATTLE ->
                        "Battle " + run.stage() + ": " + run.duel().foe().name() + ". Your turn.";
                    case REWARD -> "Choose a reward.";
                    case COMPLETE -> "Run complete.";
                    case LOST -> "Run over.";
                });
        if (run.phase() == Phase.BATTLE) {
            Fx.enter(arena.enemy.portrait, 0);
        }
    }

    void draw(ClassicRun run, int dealDelay) {
        if (reward != null) {
            reward.close();
            reward = null;
        }
        Duel duel = run.duel();
        table.controls().show(run);
        energy.show(duel.energy() + "/" + duel.maxEnergy());
        drawCount.show(duel.drawPile().size());
        discardCount.show(duel.discardPile().size());
        arena.show(duel);
        hand.show(run, dealDelay);
        drawEndTurn(run);
        if (run.phase() == Phase.REWARD) {
            reward = RewardDialog.open(table, () -> viewDeck(table));
        }
    }

    private void drawEndTurn(ClassicRun run) {
        IntList legal = new IntList();
        run.legal(legal);
        Dom.setUsable(endTurn, legal.contains(ClassicRun.END_TURN));
        toggle(endTurn, "urging", legal.size() == 1);
        int damage = run.incomingDamage();
        boolean lethal =
                run.phase() == Phase.BATTLE && run.after(ClassicRun.END_TURN).phase() == Phase.LOST;
        attr(incoming, "data-threat", lethal ? "lethal" : damage > 0 ? "hurt" : "safe");
        Dom.setText(threat, lethal ? "Lethal! " : "You take ");
        Dom.setText(threatFigure, String.valueOf(damage));
    }

    @Override
    public Move watch(ClassicRun run, int action) {
        return new ClassicMove(this, table, action);
    }

    @Override
    public HTMLElement control(int action) {
        return action < hand.row().size() ? hand.row().get(action) : endTurn;
    }

    @Override
    public boolean key(String key) {
        int digit = Keys.digit(key);
        if (digit > 0 && ClassicRun.play(digit - 1) < ClassicRun.END_TURN) {
            hand.play(digit - 1);
        } else if (key.equals(Keys.ENTER)) {
            table.act(ClassicRun.END_TURN);
        } else if (key.equals("d")) {
            viewDrawPile();
        } else if (key.equals("f")) {
            viewDiscardPile();
        } else {
            return false;
        }
        return true;
    }

    @Override
    public Ending ending(ClassicRun run) {
        boolean complete = run.phase() == Phase.COMPLETE;
        String end = run.phase() == Phase.LOST
                ? " fell to " + run.duel().foe().name() + " in Battle "
                : complete ? " beat the champion of Battle " : " stopped the climb in Battle ";
        HTMLElement story = el(
                "p",
                "lead",
                table.player() + end + run.stage() + ", with " + Text.count(run.cardPlays(), "card") + " played."
                        + (run.won() && !complete ? (table.isWatching() ? " The" : " Your") + " win stands." : ""));
        return run.won()
                ? new Ending(
                        "Champion Run Complete", "🏆", true, story, complete ? ClassicRun.KEEP_CLIMBING : Ending.FINAL)
                : new Ending("Run Over", run.duel().foe().art(), false, story, Ending.FINAL);
    }

    @Override
    public HTMLElement manual() {
        return ClassicManual.page();
    }

    @Override
    public String blurb() {
        return "A quick deck-battler: spend energy, block attacks, defeat enemies, pick upgrades, and chase the local leaderboard.";
    }

    @Override
    public List<String> titleArt() {
        return List.of("🛡️", "⚔️", "✨");
    }
}
