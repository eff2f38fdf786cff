package cardclash.browser;

import static org.assertj.core.api.Assertions.assertThat;

import cardclash.Books;
import cardclash.bots.coach.Blunders;
import cardclash.bots.review.Finding;
import cardclash.bots.review.Reckoning;
import cardclash.bots.review.Review;
import cardclash.core.game.Replay;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ReviewIT extends ClassicBrowserTest {
    private static final String CHART = "document.querySelector('[data-testid=review-chart]')";
    private static final Replay BLUNDER = Blunders.missedLethal();

    private Tab lost() {
        Tab tab = tab(Device.PHONE).start(BLUNDER.seed());
        tab.page.evaluate(
                "controls => controls.forEach(control => document.querySelector(control).click())",
                IntStream.of(BLUNDER.moves().toArray())
                        .mapToObj(ClassicBrowserTest::control)
                        .toList());
        return tab;
    }

    private static List<String> mistakes(Tab tab) {
        tab.until(CHART);
        return tab.get("mistake").allTextContents();
    }

    @Test
    void aMissedKillOpensInTheReplayWhichPlaysTheBetterLine() {
        Tab tab = lost();
        tab.until("document.querySelector('[data-testid=damage-taken] p')");
        assertThat(tab.text("last-blow"))
                .isEqualTo(Reckoning.of(Books.CLASSIC, BLUNDER).lastBlow());
        assertThat(tab.text("damage-taken")).contains("Leaderboard Champion");
        List<Finding> expected =
                Review.of(Books.evaluation(Books.CLASSIC), BLUNDER, soFar -> {}).findings();
        List<String> shown = mistakes(tab.click("review"));
        assertThat(shown)
                .zipSatisfy(expected, (text, finding) -> assertThat(text).endsWith(finding.text()));
        assertThat(shown.get(0)).contains("Battle 5: Missed kill", "Certain");
        assertThat(Accessibility.faults(tab, "review")).isEmpty();
        tab.click("mistake");
        assertThat(tab.text("replay-note"))
                .isEqualTo("Mistake 1. " + expected.get(0).text());
        assertThat(tab.page.locator("[data-testid=card][data-hinted]").count()).isOne();
        tab.click("replay-better").until("document.body.dataset.phase === 'reward'");
        tab.click("replay-rejoin");
        assertThat(tab.text("replay-place"))
                .isEqualTo("Move " + expected.get(0).move() + " of "
                        + BLUNDER.moves().size());
        List<Finding> inPlay =
                expected.stream().sorted(Comparator.comparingInt(Finding::move)).toList();
        Finding next = inPlay.get((inPlay.indexOf(expected.get(0)) + 1) % inPlay.size());
        assertThat(tab.click("replay-next").text("replay-note"))
                .isEqualTo("Mistake " + (expected.indexOf(next) + 1) + ". " + next.text());
    }

    @Test
    void aNoteShowsAtItsOwnMoveAloneAndTheReviewIsKept() {
        Tab tab = lost();
        List<String> first = mistakes(tab.click("review"));
        tab.click("mistake").click("replay-forward");
        assertThat(tab.get("replay-note").count()).isZero();
        assertThat(tab.get("replay-next").count()).isOne();
        assertThat(tab.click("replay-back").get("replay-note").count()).isOne();
        tab.page.workers().get(0).evaluate("self.onmessage = null");
        assertThat(mistakes(tab.click("replay-review"))).isEqualTo(first);
    }

    @Test
    void theHistoryOfAnyModeAndAnyReplayLeadToIt() {
        Tab tab = lost();
        List<String> first = mistakes(tab.click("review"));
        tab.press("Escape").title("").click("open-history");
        assertThat(mistakes(tab.click("review-run"))).isEqualTo(first);
        tab.page.navigate(Chromium.SITE.url() + "?mode=auto");
        tab.until("document.querySelector('[data-testid=open-history]')");
        tab.click("open-history");
        tab.get("review-run").dispatchEvent("click");
        tab.page.waitForSelector(Tab.id("review-chart"));
        assertThat(mistakes(tab)).isEqualTo(first);
        assertThat(tab.click("mistake").phase()).isEqualTo("battle");
    }

    @Test
    void theChartsLabelsDoNotMeet() {
        Tab tab = lost();
        tab.page.setViewportSize(320, 568);
        mistakes(tab.click("review"));
        assertThat(tab.list("""
selector => [...document.querySelectorAll(selector)].flatMap((one, i, all) => all.slice(0, i).filter(other => {
  const a = one.getBoundingClientRect(), b = other.getBoundingClientRect();
  return a.left < b.right && b.left < a.right && a.top + 2 < b.bottom && b.top + 2 < a.bottom;
}).map(other => one.textContent + ' on ' + other.textContent))""", ".chance-chart text")).isEmpty();
        assertThat(tab.page.locator(".chance-chart .head-label").count()).isGreaterThan(1);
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
        assertThat(tab.page.workers()).hasSize(1);

        tab.page.locator(way).dispatchEvent("click");

        tab.page.waitForCondition(() -> tab.page.workers().isEmpty());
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
                        "{ const send = self.postMessage; self.postMessage = text => { send(text); if (text.includes('percentDone')) reportError('died'); }; }")
                .start("review");
        playOut(tab, "review");

        tab.click("review")
                .until("document.querySelector('dialog.review').textContent.includes('coach is unavailable')");

        assertThat(tab.press("Escape").get("game-over").isVisible()).isTrue();
        tab.faults.removeIf(fault -> fault.contains("died"));
    }
}
