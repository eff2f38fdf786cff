package cardclash.browser;

import static org.assertj.core.api.Assertions.assertThat;

import cardclash.bots.RandomBot;
import cardclash.bots.coach.Blunders;
import cardclash.classic.Classic;
import cardclash.classic.run.ClassicRun;
import cardclash.core.game.Replay;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ReviewIT extends ClassicBrowserTest {
    @Test
    void aMissedLethalIsChartedAndOpensInTheReplay() {
        Replay replay = Blunders.missedLethal();
        Tab tab = tab(Device.PHONE).start(replay.seed());
        tab.page.evaluate(
                "controls => controls.forEach(control => document.querySelector(control).click())",
                IntStream.of(replay.moves().toArray())
                        .mapToObj(ClassicBrowserTest::control)
                        .toList());
        tab.click("review").until("document.querySelector('[data-testid=review-chart]')");
        assertThat(tab.get("mistake").first().textContent()).contains("Battle 5: End Turn", "Better: Play ");
        assertThat(Accessibility.faults(tab, "review")).isEmpty();

        tab.click("mistake").until("document.querySelector('[data-testid=replay-end]')");
        assertThat(tab.page.locator("body").textContent()).contains("You chose End Turn. Better: Play ");
        assertThat(tab.phase()).isEqualTo("battle");
        assertThat(tab.page.locator("[data-testid=card][data-hinted]").count()).isOne();
    }

    @Test
    void cancelStopsTheWorkAndLeavesTheEnding() {
        Script<ClassicRun> script = Script.of(Classic.MODE, "cancel", new RandomBot<>(1));
        Tab tab = tab(Device.PHONE).start("cancel");
        tab.page.evaluate(
                "controls => controls.forEach(control => document.querySelector(control).click())",
                script.moves().stream().map(ClassicBrowserTest::control).toList());
        tab.page.evaluate("""
                () => new MutationObserver((changes, observer) => {
                  window.bar = document.querySelector('[role=progressbar][aria-valuenow]');
                  if (!bar) return;
                  observer.disconnect();
                  window.panel = bar.parentElement;
                  window.done = bar.ariaValueNow;
                  document.querySelector('[data-testid=review-cancel]').click();
                }).observe(document.body, {subtree: true, attributes: true})""");
        tab.click("review").until("window.panel");
        tab.page.waitForTimeout(500);
        assertThat(tab.is("!panel.isConnected && panel.contains(bar) && bar.ariaValueNow === done"))
                .isTrue();
        assertThat(tab.get("game-over").isVisible()).isTrue();
    }
}
