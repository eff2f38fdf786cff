package cardclash.web.forge;

import static cardclash.web.dom.Dom.append;
import static cardclash.web.dom.Dom.button;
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
import cardclash.web.forge.between.FloorNews;
import cardclash.web.forge.between.FloorScreens;
import cardclash.web.forge.cards.DeckPanel;
import cardclash.web.forge.cards.RelicStrip;
import cardclash.web.forge.fight.FightLog;
import cardclash.web.forge.fight.FightMove;
import cardclash.web.forge.fight.FightView;
import cardclash.web.forge.menus.CollectionView;
import cardclash.web.forge.menus.ForgeManual;
import cardclash.web.forge.menus.MenuLinks;
import cardclash.web.forge.menus.Records;
import cardclash.web.forge.menus.RunSummary;
import cardclash.web.playback.Timeline;
import cardclash.web.shell.Ending;
import cardclash.web.shell.Screen;
import cardclash.web.shell.SharedControls;
import cardclash.web.shell.Table;
import java.util.ArrayList;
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

    private final HTMLElement layout;
    private final HTMLElement root;

    ForgeScreen(Table<ForgeRun> table) {
        this.table = table;
        floors = new FloorScreens(table);
        relics = new RelicStrip(table, () -> CollectionView.openRelics(table));
        fight = new FightView(table, timeline, relics, log);
        tips = new Tips(table);
        SharedControls controls = table.controls();
        layout = el(
                "div",
                "forge",
                controls.topBar(relics.element(), fight.conditions()),
                floors.element(),
                fight.element(),
                append(controls.statusBox(), fight.freeActions()),
                el(
                        "div",
                        "wing left",
                        SharedControls.side("", "Your Deck", deck.element()),
                        controls.fullScreenButton()),
                el(
                        "div",
                        "wing right",
                        SharedControls.side("", "Log", log.element()),
                        controls.leadersPanel(),
                        controls.restartButton()));
        root = el("div", "screen", layout);
    }

    @Override
    public HTMLElement root() {
        return root;
    }

    @Override
    public void open(ForgeRun run) {
        close();
        log.forget();
        if (!passSpoils(run)) {
            draw(run);
        }
        table.say(
                run.phase == Phase.MULLIGAN
                        ? FloorNews.arrival(run)
                        : "Floor " + run.stage()
                                + (run.phase == Phase.COMBAT
                                        ? ". Your turn."
                                        : run.phase == Phase.SHOP
                                                ? ": the shop."
                                                : run.phase == Phase.HERO
                                                        ? ". Choose a rig."
                                                        : run.phase == Phase.ROUTE ? ". Choose a door." : "."));
    }

    /** The spoils are shown with the card reward, so their own phase asks for no tap. Returns whether it was passed. */
    private boolean passSpoils(ForgeRun run) {
        boolean passes = run.phase == Phase.SUMMARY && !table.isWatching();
        if (passes) {
            table.advance(Actions.PROCEED);
        }
        return passes;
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

        relics.show(player.relics);
        deck.show(player.deck);
        toggle(layout, "fighting", fighting);
        Dom.show(floors.element(), !fighting);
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
        if (run.phase == Phase.SUMMARY && !table.isWatching()) {
            return () -> draw(run);
        }
        Runnable feedback = floors.feedback(run, action);
        return () -> {
            if (!passSpoils(run)) {
                draw(run);
            }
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
        return (isBehind() || table.game().phase.isFight()) ? fight.key(key) : floors.key(key);
    }

    @Override
    public Ending ending(ForgeRun run) {
        return RunSummary.of(table);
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
        return List.of(MenuLinks.collection(table));
    }

    @Override
    public List<HTMLElement> menuLinks() {
        List<HTMLElement> links = new ArrayList<>(titleLinks());
        links.add(testId(button("button quiet", "Log", log::view), "log"));
        if (table.game().phase.isFight()) {
            links.add(button("button quiet", "Sort Hand", () -> {
                Dialog.dismissTop();
                fight.sort();
            }));
        }
        if (!table.isWatching() && !table.run().hasEnded()) {
            links.add(MenuLinks.abandon(table));
        }
        return links;
    }
}
