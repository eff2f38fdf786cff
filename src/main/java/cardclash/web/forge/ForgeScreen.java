package cardclash.web.forge;

import static cardclash.web.dom.Dom.attr;
import static cardclash.web.dom.Dom.el;
import static cardclash.web.dom.Dom.testId;
import static cardclash.web.dom.Dom.toggle;

import cardclash.forge.Forge;
import cardclash.forge.battle.Player;
import cardclash.forge.run.Actions;
import cardclash.forge.run.ForgeRun;
import cardclash.forge.run.Phase;
import cardclash.web.dom.Dialog;
import cardclash.web.dom.Dom;
import cardclash.web.dom.Inspect;
import cardclash.web.forge.between.FloorScreens;
import cardclash.web.forge.cards.DeckPanel;
import cardclash.web.forge.cards.RelicStrip;
import cardclash.web.forge.cards.Tooltips;
import cardclash.web.forge.fight.FightLog;
import cardclash.web.forge.fight.FightMove;
import cardclash.web.forge.fight.FightView;
import cardclash.web.forge.menus.ForgeManual;
import cardclash.web.forge.menus.PauseMenu;
import cardclash.web.forge.menus.Records;
import cardclash.web.forge.menus.RunSummary;
import cardclash.web.playback.Timeline;
import cardclash.web.shell.Ending;
import cardclash.web.shell.Screen;
import cardclash.web.shell.SharedControls;
import cardclash.web.shell.Table;
import cardclash.web.widgets.Stat;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.html.HTMLElement;

/** Signal Forge's page: the top bar and relics over either a fight or the screens between fights. */
final class ForgeScreen implements Screen<ForgeRun> {
    private final Table<ForgeRun> table;
    private final FloorScreens floors;
    private final FightView fight;
    private final RelicStrip relics;
    private final Tips tips;
    private final FightLog log = new FightLog();
    private final Timeline timeline = new Timeline();
    private final DeckPanel deck = new DeckPanel();
    private final Stat credits = Stat.of("credits", "🪙", "Credits");

    private final HTMLElement leftCorner = el("div", "corner left");
    private final HTMLElement rightCorner = el("div", "corner right");
    private final HTMLElement layout;
    private final HTMLElement root;

    ForgeScreen(Table<ForgeRun> table) {
        this.table = table;
        floors = new FloorScreens(table);
        relics = new RelicStrip(table);
        fight = new FightView(table, timeline, relics, log);
        tips = new Tips(table);
        SharedControls controls = table.controls();
        HTMLElement bar = controls.topBar(relics.element(), fight.freeActions(), credits.element());
        Dom.append(
                bar.querySelector(".tools"),
                testId(Dom.iconButton("📜", "Log", log::view), "log"),
                testId(Dom.iconButton("⏸️", "Pause", this::pause), "pause"));
        Tooltips.explain(
                credits.element(), () -> Tooltips.plain("Credits", "Earned in fights, and spent in the shop."));
        layout = el(
                "div",
                "forge",
                bar,
                floors.element(),
                fight.element(),
                controls.statusBox(),
                el("div", "wing left", side("Your Deck", deck.element())),
                el("div", "wing right", side("Log", log.element()), controls.leadersPanel()),
                leftCorner,
                rightCorner);
        fillCorners();
        root = el("div", "screen", layout);
    }

    private static HTMLElement side(String title, HTMLElement content) {
        HTMLElement panel = el("aside", "side panel", el("h2", "side-title", title), content);
        return attr(attr(panel, "aria-label", title), "tabindex", "0");
    }

    @Override
    public HTMLElement root() {
        return root;
    }

    @Override
    public void open(ForgeRun run) {
        close();
        log.forget();
        draw(run);
        table.say("Floor " + run.stage()
                + (run.phase == Phase.COMBAT
                        ? ". Your turn."
                        : run.phase == Phase.MULLIGAN ? ". Keep or redraw your hand." : "."));
    }

    @Override
    public void close() {
        timeline.pause();
        Inspect.hide();
        tips.hide();
        fight.putAway();
    }

    /** Shows the run as it is now. */
    private void draw(ForgeRun run) {
        boolean fighting = run.phase.isFight();
        Player player = run.player;
        Inspect.hide();
        table.controls().show(run);
        credits.show(player.credits);

        relics.show(player.relics);
        deck.show(player.deck);
        toggle(layout, "fighting", fighting);
        floors.element().setHidden(fighting);
        if (fighting) {

            fight.show(run);
        } else {
            fight.putAway();
        }
        floors.show(run);
        tips.consider(run);
    }

    @Override
    public boolean isBehind() {
        return timeline.isPlaying();
    }

    @Override
    public void skipAhead() {
        timeline.finish();
    }

    @Override
    public Move watch(ForgeRun run, int action) {
        if (run.phase.isFight()) {
            return new FightMove(table, fight, action, () -> {
                if (action == Actions.END_TURN) {
                    tips.hide();
                }
                draw(run);
            });
        }
        Runnable feedback = floors.feedback(run, action);
        return () -> {
            draw(run);
            feedback.run();
            Records.note(table, action);
        };
    }

    @Override
    public @Nullable HTMLElement control(int action) {
        return fight.controlOf(action);
    }

    @Override
    public boolean key(String key) {
        if (key.equals("Escape")) {
            if (!Inspect.hide()) {
                pause();
            }
            return true;
        }
        return (isBehind() || table.game().phase.isFight()) && fight.key(key);
    }

    private void pause() {
        timeline.finish();
        if (!table.game().over()) {
            PauseMenu.open(table);
            Dialog.scope().addEventListener("close", event -> fillCorners());
        }
    }

    /** The pause menu borrows these buttons while it is open. */
    private void fillCorners() {
        if (!Dom.within(table.controls().restartButton(), "dialog[open]")) {
            leftCorner.appendChild(table.controls().fullScreenButton());
            rightCorner.appendChild(table.controls().restartButton());
        }
    }

    @Override
    public Ending ending(ForgeRun run) {
        return RunSummary.of(run);
    }

    @Override
    public HTMLElement manual() {
        return ForgeManual.page(((Forge) table.rules()).content());
    }

    @Override
    public String blurb() {
        return "Climb fifteen floors. Chain waveforms into Forge Bursts, ride your Tempo, and keep the Static from eating your deck.";
    }

    @Override
    public List<String> titleArt() {
        return List.of("🌊", "📡", "🌀");
    }

    @Override
    public List<HTMLElement> titleLinks() {
        return List.of(PauseMenu.collection(table));
    }
}
