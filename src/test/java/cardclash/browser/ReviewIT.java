package cardclash.browser;

import static org.assertj.core.api.Assertions.assertThat;

import cardclash.bots.Blunders;
import cardclash.core.Replay;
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
    }
}
