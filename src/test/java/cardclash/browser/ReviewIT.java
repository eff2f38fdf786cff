package cardclash.browser;

import static org.assertj.core.api.Assertions.assertThat;

import cardclash.bots.coach.Blunders;
import cardclash.core.game.Replay;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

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

    /** A finished run whose review is under way, and never ends. */
    private Tab reviewingForEver() {
        Tab tab = tab(Device.PHONE).beforeWorker("""
                        { const send = self.postMessage;
                          self.postMessage = text => { send(text); while (text.includes('"more"')); }; }""").start("review");
        playOut(tab, "review");
        tab.click("review").until("document.querySelector('[role=progressbar][aria-valuenow]')");
        return tab;
    }

    @ParameterizedTest
    @ValueSource(strings = {"[data-testid=review-cancel]", "dialog.review .close-button"})
    void closingAReviewEndsItsWorkerAndLeavesTheEnding(String way) {
        Tab tab = reviewingForEver();
        tab.page.waitForCondition(() -> tab.page.workers().size() == 2);

        tab.page.locator(way).dispatchEvent("click");

        tab.page.waitForCondition(() -> tab.page.workers().size() == 1);
        assertThat(tab.get("game-over").isVisible()).isTrue();
    }

    @Test
    void aHintDoesNotWaitForAReview() {
        Tab tab = reviewingForEver().click("play-again").click("hint");

        tab.until("document.querySelector('[data-hinted]')");
        assertThat(tab.text("status")).startsWith("Play ");
    }

    @Test
    void aWorkerThatDiesInMidReviewIsOwnedUpTo() {
        Tab tab = tab(Device.PHONE)
                .beforeWorker(
                        "{ const send = self.postMessage; self.postMessage = text => { send(text); reportError('died'); }; }")
                .start("review");
        playOut(tab, "review");

        tab.click("review")
                .until("document.querySelector('dialog.review').textContent.includes('coach is unavailable')");

        assertThat(tab.press("Escape").get("game-over").isVisible()).isTrue();
        tab.faults.removeIf(fault -> fault.contains("died"));
    }
}
