package cardclash.browser;

import static org.assertj.core.api.Assertions.assertThat;

import cardclash.Modes;
import cardclash.bots.RandomBot;
import cardclash.browser.gallery.Audit;
import cardclash.classic.run.ClassicRun;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class AccessibilityIT extends ClassicBrowserTest {
    private final List<String> faults = new ArrayList<>();

    @ParameterizedTest
    @MethodSource("mouseAndTouch")
    void everyScreenPassesAxeAndHasLargeTargets(Device device) {
        Tab tab = tab(device).storing("settings", "null").resume(battle());
        audit(tab, "battle with a notice");
        for (String opener : List.of(
                Tab.id("draw-count"),
                Tab.id("discard-count"),
                ".deck-button",
                Tab.id("menu"),
                ".help",
                Tab.id("settings"))) {
            tab.page.locator(opener).dispatchEvent("click");
            audit(tab, opener).press("Escape");
        }
        Page other = tab.press("r").page.context().newPage();
        other.navigate(Chromium.SITE.url());
        other.locator(Tab.id("continue")).dispatchEvent("click");
        other.locator(Tab.id("end-turn")).dispatchEvent("click");
        tab.page.bringToFront();
        tab.until("document.querySelector('[data-notice=stale]')");
        audit(tab, "stale tab");
        audit(tab.replace(reward()), "reward");
        audit(tab.replace(championDown()), "champion");
        audit(tab.replace(lost(50)).click("save"), "game over");
        tab.page.locator("dialog button:text-is('Title')").dispatchEvent("click");
        audit(tab, "title");
        assertThat(faults).isEmpty();
    }

    @Test
    void aWholeRunByKeyboardKeepsTheFocusAndAnnouncesEveryMove() {
        Tab tab = tab(Device.DESKTOP).title("keys").press("Enter");
        Script<ClassicRun> script = Script.of(Modes.CLASSIC, "keys", new RandomBot<>(1));
        Locator status = tab.page.locator("[role=status]" + Tab.id("status"));
        for (int action : script.moves()) {
            String before = status.textContent();
            if (action < ClassicRun.END_TURN) {
                tab.press(String.valueOf(action + 1));
            } else {
                tab.tabTo(control(action)).press("Enter");
            }
            assertThat(status.textContent()).isNotBlank().isNotEqualTo(before);
            assertThat(tab.is("document.activeElement !== document.body && document.activeElement.checkVisibility()"))
                    .as("focus after: " + status.textContent())
                    .isTrue();
        }
        tab.expectState(script.end()).tabTo(Tab.id("player-name")).press("A", "Enter");
        assertThat(leaderNames(tab)).containsExactly("A");
        tab.tabTo(Tab.id("play-again")).press("Enter");
        tab.expectState(fresh(tab.run().get("seed").asText(200)));
    }

    @Test
    void tabBringsAHalfHiddenCardWhollyIntoView() {
        Tab tab = tab(Device.sized(280, 568)).resume(battle());
        for (int card = 0; card < 5; card++) {
            tab.tabTo(control(card))
                    .until(
                            "(r => r.left >= 0 && r.right <= innerWidth)(document.activeElement.getBoundingClientRect())");
        }
    }

    @Test
    void theMenuIsOneTapAwayFromTheDialogsThatCoverTheTopBar() {
        Tab tab = tab(Device.sized(320, 568)).title("");
        for (ClassicRun run : List.of(reward(), championDown(), championDown().after(ClassicRun.take(0)), lost(50))) {
            assertThat(Audit.layout(tab.replace(run))).isEmpty();
            tab.pointer.tap("dialog .menu-button");
            assertThat(tab.text("pause-menu")).contains("How to Play", "Settings", "Title Screen");
        }
    }

    private Tab audit(Tab tab, String screen) {
        faults.addAll(Accessibility.faults(tab, screen));
        return tab;
    }
}
