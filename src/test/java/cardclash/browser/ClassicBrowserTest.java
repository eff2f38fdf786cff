package cardclash.browser;

import cardclash.Modes;
import cardclash.bots.RandomBot;
import cardclash.classic.Scenario;
import cardclash.classic.run.ClassicRun;
import cardclash.core.game.Seeds;
import cardclash.store.ModeName;
import java.util.List;

/** Prepared games and moves that Classic's browser tests share. */
abstract class ClassicBrowserTest extends BrowserTest {
    Tab tab(Device device) {
        return tab(ModeName.CLASSIC, device);
    }

    static List<Device> mouseAndTouch() {
        return List.of(Device.DESKTOP, Device.PHONE);
    }

    static ClassicRun fresh(String seed) {
        return Modes.CLASSIC.start(Seeds.of(seed));
    }

    /** A battle in which any card can be played, several times over, without ending it. */
    static ClassicRun battle() {
        return Scenario.battle(3)
                .hand("strike", "guard", "strike", "guard", "strike")
                .drawPile("mend", "venom")
                .energy(9)
                .run;
    }

    static ClassicRun reward() {
        return Scenario.battle(1)
                .drawPile("strike", "strike", "guard", "guard", "strike")
                .win()
                .run;
    }

    static ClassicRun lost(int score) {
        return Scenario.battle(1).hand("strike").score(score).hp(1).endTurn().run;
    }

    static ClassicRun championDown() {
        return Scenario.battle(5).drawPile("strike", "guard").win().run;
    }

    /** The control that makes a move. */
    static String control(int action) {
        if (action < ClassicRun.END_TURN) {
            return Tab.id("card") + ":nth-child(" + (action + 1) + ")";
        }
        if (action == ClassicRun.END_TURN || action == ClassicRun.KEEP_CLIMBING) {
            return Tab.id(action == ClassicRun.END_TURN ? "end-turn" : "keep-climbing");
        }
        return Tab.id("option") + ":nth-child(" + (action - ClassicRun.take(0) + 1) + ")";
    }

    /** Plays the run on this seed to its end. */
    static void playOut(Tab tab, String seed) {
        List<String> controls = Script.of(Modes.CLASSIC, seed, new RandomBot<>(1)).moves().stream()
                .map(ClassicBrowserTest::control)
                .toList();
        tab.page.evaluate("controls => controls.forEach(control => document.querySelector(control).click())", controls);
    }

    /** Opens the history from the title, and gives the seed of each run. */
    static List<String> seeds(Tab tab) {
        return tab.click("open-history")
                .list(
                        "selector => [...document.querySelectorAll(selector)].map(e => e.dataset.seed)",
                        Tab.id("past-run"));
    }

    static List<String> leaderNames(Tab tab) {
        return tab.get("game-over").locator(".leader-name").allTextContents();
    }

    static String heading(Tab tab) {
        return tab.page.locator("dialog .dialog-title").textContent();
    }
}
