package cardclash.browser;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class FullScreenIT extends ClassicBrowserTest {
    private static final String MISSING =
            "delete Element.prototype.requestFullscreen; delete Element.prototype.webkitRequestFullscreen;";

    @Test
    void theButtonEntersAndLeavesFullScreenWithOrWithoutThePrefix() {
        for (String browser :
                List.of("", "delete Element.prototype.requestFullscreen; delete Document.prototype.exitFullscreen;")) {
            Tab tab = tab(Device.DESKTOP).before(browser).start("full");
            for (boolean on : List.of(true, false)) {
                tab.pointer.tap(Tab.id("fullscreen"));
                tab.until("document.querySelector('[data-testid=fullscreen]').ariaPressed === '" + on + "'");
                assertThat(tab.is("document.fullscreenElement")).isEqualTo(on);
            }
        }
    }

    @Test
    void aBrowserWithoutFullScreenIsExplained() {
        Tab tab = tab(Device.PHONE).before(MISSING).start("full").click("fullscreen");
        assertThat(tab.text("status")).contains("no full screen", "Add to Home Screen");
    }

    @Test
    void anInstalledIosAppIsNotToldToInstallItself() {
        Tab tab = tab(Device.PHONE)
                .before(MISSING + "navigator.standalone = true;")
                .start("full")
                .click("fullscreen");
        assertThat(tab.text("status")).contains("already fills").doesNotContain("Home Screen");
    }

    @Test
    void aRefusalIsExplainedHoweverItComes() {
        Tab tab = tab(Device.PHONE).before(MISSING).start("full");
        for (String refusal : List.of(
                "webkitRequestFullscreen = () => { document.dispatchEvent(new Event('webkitfullscreenerror')); }",
                "requestFullscreen = () => Promise.reject(new TypeError('no'))",
                "requestFullscreen = () => { throw new TypeError('no'); }")) {
            tab.click("restart").page.evaluate("() => { Element.prototype." + refusal + "; }");
            assertThat(tab.click("fullscreen").text("status")).as(refusal).contains("refused full screen");
        }
    }
}
