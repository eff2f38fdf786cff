package cardclash.browser;

import static org.assertj.core.api.Assertions.assertThat;

import cardclash.classic.run.ClassicRun;
import com.microsoft.playwright.Route;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Whatever becomes of the worker, the game plays on. */
class CoachFailureIT extends ClassicBrowserTest {
    private static void expectNoHintButAMove(Tab tab) {
        tab.until("document.querySelector('[data-testid=status]').textContent.includes('The coach is unavailable')");
        assertThat(tab.run().flag("hinted")).isFalse();
        tab.click("end-turn").expectState(battle().after(ClassicRun.END_TURN));
    }

    private static void expectAHintFromANewWorker(Tab tab) {
        tab.page.context().unrouteAll();
        tab.click("hint").until("document.querySelector('[data-hinted]')");
    }

    @Test
    void aBrowserMayRefuseToMakeOne() {
        expectNoHintButAMove(tab(Device.PHONE)
                .before("delete window.Worker")
                .resume(battle())
                .click("hint"));
    }

    @Test
    void itsDownloadMayFail() {
        Tab tab = tab(Device.PHONE);
        tab.page.context().route(Tab.WORKER, Route::abort);

        expectNoHintButAMove(tab.resume(battle()).click("hint"));
        expectAHintFromANewWorker(tab);
        tab.faults.removeIf(fault -> fault.contains("ERR_FAILED"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"throw 'died'", "self.postMessage = () => { throw 'died'; }"})
    void itMayThrowAsItStartsOrWhileItWorks(String fault) {
        Tab tab = tab(Device.PHONE).beforeWorker(fault).resume(battle());

        expectNoHintButAMove(tab.click("hint"));
        expectAHintFromANewWorker(tab);
        tab.faults.removeIf(error -> error.contains("died"));
    }

    @Test
    void itMayEndWithoutAWord() {
        Tab tab = tab(Device.PHONE).beforeWorker("self.postMessage = () => close()");
        tab.page.clock().install();
        tab.resume(battle()).click("hint");
        assertThat(tab.text("status")).isEqualTo("Thinking…");

        tab.page.clock().runFor(20_000);

        expectNoHintButAMove(tab);
    }
}
