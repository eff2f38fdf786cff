package cardclash.browser;

import static org.assertj.core.api.Assertions.assertThat;

import cardclash.Modes;
import cardclash.auto.battle.AutoEvent;
import cardclash.auto.battle.Battle;
import cardclash.auto.battle.Contributions;
import cardclash.auto.run.Actions;
import cardclash.auto.run.AutoRun;
import cardclash.auto.run.Odds;
import cardclash.auto.run.Phase;
import cardclash.core.data.IntList;
import cardclash.core.data.Json;
import cardclash.core.game.Events;
import cardclash.lab.cli.Cli;
import cardclash.store.ModeName;
import org.junit.jupiter.api.Test;

/** Watching an Auto Battler fight. */
class AutoBattleIT extends BrowserTest {
    /** The first fight, about to be watched, of the first seed on which it goes this way. */
    private static AutoRun fight(boolean won) {
        for (int seed = 1; seed < 500; seed++) {
            AutoRun run = Modes.AUTO.start(seed);
            run.apply(Modes.AUTO.pickHero("battle-mage"), Events.NONE);
            while (run.phase() != Phase.BATTLE) {
                IntList legal = new IntList();
                run.legal(legal);
                run.apply(run.phase() == Phase.MANAGE ? Actions.PROCEED : legal.get(0), Events.NONE);
            }
            Battle battle = run.battle();
            battle.play(Events.NONE);
            if (battle.won() == won && battle.round() > 2) {
                return run;
            }
        }
        throw new AssertionError("No seed gives such a fight");
    }

    private static AutoRun after(AutoRun run, int... actions) {
        AutoRun later = run.copy();
        for (int action : actions) {
            later.apply(action, Events.NONE);
        }
        return later;
    }

    private static String view(Tab tab) {
        return tab.text("player") + tab.text("enemy") + tab.text("event");
    }

    private static void assertStandsStill(Tab tab) {
        String before = view(tab);
        tab.page.waitForTimeout(450);
        assertThat(view(tab)).isEqualTo(before);
    }

    @Test
    void aBattlePlaysItselfToTheResultWithSourcesLitAndNumbersFloating() {
        AutoRun run = fight(true);
        Tab tab = tab(ModeName.AUTO, Device.DESKTOP.withMotion()).resume(run).press("4");
        tab.until("document.querySelector('.corner .lit') && document.querySelector('.floater')");
        tab.press(" ");
        assertStandsStill(tab);
        tab.expectState(run).press("ArrowRight", "ArrowRight", "ArrowRight", " ");
        tab.until("document.body.dataset.phase === 'result'");
        tab.expectState(after(run, Actions.PROCEED));

        tab.click("pause");
        assertThat(tab.text("speed")).startsWith("4×");
        tab.press("ArrowRight", " ").click("show-log");
        assertThat(tab.text("log")).contains("Battle Mage plays ", "Round 1: Battle Mage's turn.");
        assertStandsStill(tab);
        tab.press("Escape", "s").expectState(after(run, Actions.PROCEED));
        assertThat(tab.text("result")).startsWith("Victory");
        assertThat(tab.replace(run).text("speed")).as("after a reload").startsWith("4×");
    }

    @Test
    void withReducedMotionTheResultComesAtOnceAndEveryCardCanBeSteppedThrough() {
        AutoRun run = fight(true);
        Battle battle = run.battle();
        Contributions tally = new Contributions(battle, AutoEvent.PLAYER);
        battle.play(tally);
        Tab tab = tab(ModeName.AUTO, Device.PHONE).resume(run);
        assertThat(tab.phase()).isEqualTo("result");
        assertThat(tab.text("player", "hp"))
                .isEqualTo(battle.player().hp() + "/" + battle.player().maxHp());
        Contributions.Row best = tally.rows().get(0);
        assertThat(tab.get("chart").locator("li").allTextContents())
                .hasSameSizeAs(tally.rows())
                .first()
                .asString()
                .contains(best.source().title(), best.damage() + " damage");
        assertThat(tab.text("enemy-chart"))
                .startsWith(battle.enemy().lineup().leader().title() + "'s work");
        Odds odds = new Odds(run.after(Actions.PROCEED));
        while (!odds.isFinished()) {
            odds.playOne();
        }
        tab.until("document.querySelector('[data-testid=odds]').textContent.includes('%')");
        assertThat(tab.text("odds")).isEqualTo(odds.verdict(true));

        String lastCard = view(tab.press("ArrowLeft"));
        assertThat(view(tab.press("ArrowLeft"))).isNotEqualTo(lastCard);
        assertThat(view(tab.press("ArrowRight"))).isEqualTo(lastCard);
        for (int card = 0; card < battle.cardPlays(); card++) {
            tab.click("step-back");
        }
        assertThat(tab.text("event")).startsWith("Battle Mage faces");
        assertThat(tab.text("draw-count"))
                .isEqualTo(String.valueOf(run.kit().deck().size()));
        tab.click("skip").expectState(after(run, Actions.PROCEED));
        tab.click("go-on").expectState(after(run, Actions.PROCEED, Actions.PROCEED));
    }

    @Test
    void aLossRewindsToTheDraftAndTheRewindCanBeSkipped() {
        AutoRun run = fight(false);
        Tab tab = tab(ModeName.AUTO, Device.PHONE.withMotion()).resume(run).click("skip");
        assertThat(tab.text("go-on")).isEqualTo("Rewind");
        tab.click("go-on");
        assertThat(tab.is("'busy' in document.body.dataset")).isTrue();
        assertThat(tab.text("rewind")).contains("2 lives left");
        tab.click("skip-rewind").expectState(after(run, Actions.PROCEED, Actions.PROCEED));
        assertThat(tab.phase()).isEqualTo("draft");
        assertThat(tab.is("'busy' in document.body.dataset")).isFalse();
    }

    @Test
    void theKeyboardKeepsItsPlaceThroughARewind() {
        Tab tab = tab(ModeName.AUTO, Device.DESKTOP.withMotion())
                .resume(fight(false))
                .click("skip");
        // Clicked and read in one step, since the scene ends by itself.
        tab.tabTo(Tab.id("go-on"));
        assertThat(tab.page.evaluate("document.activeElement.click(), document.activeElement.dataset.testid"))
                .isEqualTo("skip-rewind");
    }

    @Test
    void aBattleThatEndsByItselfLeavesUndoRestartOpen() {
        AutoRun earlier = Modes.AUTO.start(7);
        Tab tab = tab(ModeName.AUTO, Device.PHONE)
                .storing("auto:previous-run", Tab.asRun(earlier))
                .resume(fight(true));
        assertThat(tab.phase()).isEqualTo("result");
        tab.pointer.tap(Tab.id("undo-restart"));
        tab.expectState(earlier);
    }

    @Test
    void theStripSaysInWordsWhichFightsAreWon() {
        Tab tab = tab(ModeName.AUTO, Device.DESKTOP).resume(fight(true)).click("go-on");
        assertThat(tab.list("[...document.querySelectorAll('.progress button')].map(e => e.ariaLabel)", null))
                .filteredOn(label -> label.contains(", won:"))
                .singleElement()
                .asString()
                .startsWith("Fight 1,");
    }

    @Test
    void givingUpAsksFirst() {
        AutoRun run = fight(false);
        Tab tab = tab(ModeName.AUTO, Device.DESKTOP).resume(run).click("give-up");
        tab.press("Escape").expectState(after(run, Actions.PROCEED));
        assertThat(tab.click("give-up").click("confirm-give-up").phase()).isEqualTo("over");
    }

    @Test
    void aBattleKeepsTheScreenAwakeAndWaitsInAHiddenPage() {
        Tab tab = tab(ModeName.AUTO, Device.PHONE.withMotion())
                .before("""
        window.locks = 0;
        navigator.wakeLock.request = async () => (locks++, {release: () => locks--});""")
                .resume(fight(true))
                .press("4");
        tab.until("locks == 1");
        tab.page.evaluate("Object.defineProperty(document, 'hidden', {value: true, configurable: true})");
        assertStandsStill(tab);
        tab.until("locks == 0");
        tab.page.evaluate("delete document.hidden");
        tab.until("locks == 1");
        tab.press("s").until("locks == 0");
    }

    @Test
    void aReplaysPauseIsTheOnlyOneAndHoldsTheBattle() {
        Tab tab = tab(ModeName.AUTO, Device.PHONE.withMotion()).title("");
        tab.page.evaluate(
                "code => { location.hash = 'replay=' + code; }",
                Cli.json("play --bot random --seed 3 --mode auto").get("replay").getAsString());
        tab.get("replay-forward").waitFor();
        while (!tab.phase().equals("battle")) {
            tab.click("replay-forward");
        }
        assertThat(tab.get("pause").isVisible()).isFalse();
        String start = tab.text("event");
        tab.click("replay-play")
                .until("document.querySelector('[data-testid=event]').textContent != " + Json.of(start));
        assertStandsStill(tab.click("replay-play"));
    }
}
