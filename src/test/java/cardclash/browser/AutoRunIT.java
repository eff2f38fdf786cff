package cardclash.browser;

import static org.assertj.core.api.Assertions.assertThat;

import cardclash.Modes;
import cardclash.auto.battle.Lineup;
import cardclash.auto.content.Charm;
import cardclash.auto.run.Actions;
import cardclash.auto.run.AutoRun;
import cardclash.auto.run.Phase;
import cardclash.auto.run.Preset;
import cardclash.core.data.Json;
import cardclash.core.game.Seeds;
import cardclash.store.ModeName;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Auto Battler from the title to a run's end, but for the watching of battles. */
class AutoRunIT extends BrowserTest {

    private static final Device SMALL_PHONE = Device.sized(360, 640);

    /** A won run that passes through every phase and a rewind. */
    private static final Script<AutoRun> WIN = IntStream.range(0, 20_000)
            .mapToObj(i -> Script.of(Modes.AUTO, "run " + i, AutoClicks.bot(i)))
            .filter(run -> run.end().won()
                    && run.end().losses() > 0
                    && run.end().hero().leader())
            .filter(run -> states(run).stream().anyMatch(state -> state.phase() == Phase.POTION))
            .findFirst()
            .orElseThrow();

    private static final List<AutoRun> STATES = states(WIN);
    private static final Lineup BOSS = WIN.end().enemy(AutoRun.FIGHTS);

    private static List<AutoRun> states(Script<AutoRun> script) {
        List<AutoRun> states = new ArrayList<>(List.of(Modes.AUTO.start(Seeds.of(script.seed()))));
        script.moves()
                .forEach(action -> states.add(states.get(states.size() - 1).after(action)));
        return states;
    }

    private static AutoRun first(Phase phase) {
        return STATES.stream().filter(run -> run.phase() == phase).findFirst().orElseThrow();
    }

    /** Elder Oak before fight 1, with punch, punch, mend, bulk-up and two drafted cards. */
    private static AutoRun managing(List<String> relics, String... tray) {
        AutoRun run = Modes.AUTO
                .start(1)
                .after(Modes.AUTO.pickHero("elder-oak"))
                .after(Actions.pick(0))
                .after(Actions.pick(1));
        Json save = run.save();
        save.put("kit", save.get("kit").put("relics", ids(relics)).put("tray", ids(List.of(tray))))
                .put("arrival", tray.length > 0 ? 0 : -1);
        return load(save);
    }

    private static Json ids(List<String> ids) {
        return Json.parse(ids.stream().map(id -> '"' + id + '"').toList().toString());
    }

    private static AutoRun load(Json save) {
        return Modes.AUTO.load(Json.parse(save.toString()));
    }

    /** The first draft after a won fight, with part of its save changed. */
    private static AutoRun secondDraft(UnaryOperator<Json> change) {
        return load(change.apply(STATES.stream()
                .filter(run -> run.stage() == 2)
                .findFirst()
                .orElseThrow()
                .save()));
    }

    @Test
    void aVictoryOnATypedSeedMatchesTheJvmThroughEveryPhaseAndARewind() {
        Tab tab = tab(ModeName.AUTO, Device.PHONE).start("another seed");
        tab.get("seed").fill(WIN.seed());
        AutoRun end = AutoClicks.play(tab, STATES.get(0), WIN.moves());
        tab.get("player-name").fill("Ada");
        tab.click("save").title("").click("continue");

        assertThat(tab.text("game-over", "leader")).isEqualTo("1. Ada " + end.score() + " Fight 10");
        assertThat(tab.text("run-summary"))
                .contains(
                        end.hero().title() + " has beaten the " + BOSS.leader().title() + ".",
                        "New achievements First Blood Champion",
                        end.kit().relics().get(0).title(),
                        "Won 10, lost " + end.losses());
        assertThat(tab.text("final-seed")).isEqualTo(WIN.seed());
        tab.title("").page.getByText("Achievements").click();
        assertThat(tab.loaded().text("achievements")).contains("Champion Earned", "Flawless Locked");
    }

    @Test
    void aReloadContinuesInEveryPhase() {
        Tab tab = tab(ModeName.AUTO, Device.DESKTOP).start(WIN.seed());
        int done = 0;
        for (int stop : Stream.of(
                        Phase.HERO, Phase.DRAFT, Phase.MANAGE, Phase.RESULT, Phase.RELIC, Phase.SHOP, Phase.POTION)
                .map(phase -> STATES.indexOf(first(phase)))
                .sorted()
                .toList()) {
            AutoRun run = AutoClicks.play(tab, STATES.get(done), WIN.moves().subList(done, stop));
            done = stop;
            assertThat(tab.title("").click("continue").expectState(run).phase()).isEqualTo(run.phaseId());
        }
        tab.replace(first(Phase.BATTLE)).expectState(first(Phase.RESULT));
    }

    @Test
    void randomClicksEndARunFromTheTitleOrAFullTray() {
        Tab tab = tab(ModeName.AUTO, Device.PHONE).start("monkey");
        assertThat(Monkey.play(tab, 1)).startsWith("hero", "draft", "manage").endsWith("over");
        AutoRun laden = managing(List.of("battle-plan", "blind-faith"), "chain", "remove", "crit-potion");
        tab.replace(load(laden.save().put("fight", 9).put("rewinds", 1)));
        assertThat(Monkey.play(tab, 2)).startsWith("manage").endsWith("over");
    }

    @Test
    void charmsAndChainsMoveByRealTapsAndARefusedTapSaysWhy() {
        AutoRun run = managing(List.of(), "feather", "anchor", "chain");
        Tab tab = tab(ModeName.AUTO, SMALL_PHONE).resume(run);
        assertThat(tab.text("status")).startsWith("Tap a card for Feather");

        tap(tab, AutoClicks.card(0), "[data-action=item]:nth-of-type(1)", AutoClicks.card(0));
        assertThat(tab.text("status")).isEqualTo("A card cannot have both a feather and an anchor.");
        assertThat(tab.page.locator(".legal").count()).isEqualTo(5);
        assertThat(tab.press("Escape").page.locator(".legal").count()).isZero();

        tap(tab, "[data-action=item]:nth-of-type(2)", AutoClicks.card(2), AutoClicks.card(1));
        run = run.after(Actions.attach(0, 0)).after(Actions.chain(1, 2, 1));
        assertThat(tab.expectState(run).text("status")).isEqualTo("Punch now follows Mend.");
        assertThat(tab.page.locator(AutoClicks.card(2) + " + .link-arrow").count())
                .isOne();

        tap(tab, Tab.id("deck"), "dialog " + AutoClicks.card(1), "[data-action=detach]");
        tab.expectState(run.after(Actions.detach(run.content().charm(Charm.Type.CHAIN), 2)));
        assertThat(tab.text("deck-view")).contains("Chain is back in the tray.");
    }

    @Test
    void battlePlanOrdersTheDeckByPresetOrCardByCard() {
        AutoRun run = managing(List.of("battle-plan"));
        Tab tab = tab(ModeName.AUTO, Device.DESKTOP).resume(run);
        tap(tab, "[data-focus-key=sort-1]", AutoClicks.card(1));
        tab.until(Controls.SETTLED);
        tab.page.getByText("Move to first").click();
        tab.expectState(run.after(Actions.sort(Preset.NAME)).after(Actions.move(1, 0)));
        assertThat(tab.page.locator("[data-place]").first().getAttribute("data-place"))
                .isEqualTo("1");
    }

    @Test
    void aDraftShowsAnUpgradeBeforeAndAfterAndTheAsceticMayDelete() {
        AutoRun run = secondDraft(
                save -> save.put("hero", "ascetic").put("picksLeft", 1).put("offer", Json.parse("[{\"upgrade\":0}]")));
        Tab tab = tab(ModeName.AUTO, Device.PHONE).resume(run);
        assertThat(tab.text("option")).contains("Punch+", "Deal 6 damage.", "Was: Deal 4 damage.");
        tap(tab, "[data-action=delete]", "[data-action=delete-card][data-card=mend]", Tab.id("confirm-remove"));
        assertThat(tab.expectState(run.after(Actions.delete(2))).text("status")).startsWith("Mend leaves your deck.");
    }

    @Test
    void aTallPhoneShowsAWholeDraftWithoutScrolling() {
        Tab tab = tab(ModeName.AUTO, Device.sized(390, 844)).resume(first(Phase.DRAFT));
        assertThat(tab.page.locator(".draft .card").count()).isEqualTo(6);
        assertThat(
                        tab.page
                                .locator(".floor-body")
                                .evaluate(
                                        "body => body.querySelector('.draft').getBoundingClientRect().bottom <= body.getBoundingClientRect().bottom && !body.scrollTop"))
                .isEqualTo(true);
    }

    @Test
    void theBravestGetsTheTrueEnding() {
        AutoRun lastResult = STATES.get(STATES.size() - 2);
        Tab tab = tab(ModeName.AUTO, Device.PHONE)
                .resume(load(lastResult.save().put("hero", "bravest").put("rewinds", 0)));
        assertThat(tab.page.locator("[data-notice=achievement]").textContent()).contains("True Ending");
        assertThat(tab.click("go-on").text("run-summary"))
                .contains("The " + BOSS.leader().title() + " bows to Bravest, and yields its crown.");
    }

    @Test
    void theStripPreviewsAnyEnemy() {
        Tab tab = tab(ModeName.AUTO, SMALL_PHONE).resume(first(Phase.DRAFT));
        tap(tab, Tab.id("progress") + " button:last-child");
        assertThat(tab.text("enemy-preview"))
                .contains("Fight 10", BOSS.leader().title(), BOSS.deck().get(0).title());
    }

    private static void tap(Tab tab, String... selectors) {
        for (String selector : selectors) {

            tab.pointer.tap(selector);
        }
    }
}
