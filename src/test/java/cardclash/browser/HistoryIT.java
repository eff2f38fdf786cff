package cardclash.browser;

import static org.assertj.core.api.Assertions.assertThat;

import cardclash.browser.gallery.Audit;
import cardclash.classic.run.ClassicRun;
import cardclash.core.data.Json;
import cardclash.store.ModeName;
import cardclash.store.Vault;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class HistoryIT extends ClassicBrowserTest {
    private static final Path FORMAT_1 = Path.of("src", "test", "resources", "saves", "format-1");

    private static String entry(String seed) {
        return Tab.id("past-run") + "[data-seed='" + seed + "'] ";
    }

    @Test
    void noWayOfStartingARunLosesAnother() {
        Tab tab = tab(Device.sized(320, 568)).start("first").click("end-turn");
        String first = tab.state();
        tab.title("").click("open-daily").click("daily-start").click("end-turn");
        tab.title("").click("open-seed").get("seed-text").fill("typed");
        tab.click("seed-start")
                .click("end-turn")
                .start("untouched")
                .start("last")
                .click("end-turn");

        assertThat(seeds(tab.title(""))).hasSize(4).startsWith("last", "typed").endsWith("first");
        assertThat(tab.get("resume-run").count()).isEqualTo(4);
        assertThat(Accessibility.faults(tab, "history")).isEmpty();
        assertThat(Audit.layout(tab)).isEmpty();

        tab.page.locator(entry("first") + Tab.id("resume-run")).click();
        assertThat(tab.phase()).isEqualTo("battle");
        assertThat(tab.title("").click("continue").state()).isEqualTo(first);
    }

    @Test
    void deletingARunAsksFirstAndContinueMovesOn() {
        Tab tab = tab(Device.PHONE).start("kept").click("end-turn");
        String kept = tab.state();
        tab.start("gone").click("end-turn").title("").click("open-history");

        tab.page.locator(entry("gone") + "summary").click();
        tab.page.locator(entry("gone") + Tab.id("delete-run")).dispatchEvent("click");
        assertThat(tab.get("past-run").count()).isEqualTo(2);
        assertThat(tab.click("confirm-delete").get("past-run").count()).isOne();

        tab.press("Escape").click("continue").expectState(fresh("kept").after(ClassicRun.END_TURN));
        assertThat(tab.state()).isEqualTo(kept);
        assertThat(seeds(tab.title(""))).containsExactly("kept");
    }

    @Test
    void aDeviceOfFormatOneOpensWholeAndARunOfAnotherModeResumesThere() throws IOException {
        Tab tab = tab(ModeName.CLASSIC, Device.PHONE);
        for (Json document :
                Json.parse(Files.readString(FORMAT_1.resolve("device.json"))).members()) {
            tab.storing(document.name().substring(Vault.PREFIX.length()), document.toString());
        }
        Json shop = Json.parse(Files.readString(FORMAT_1.resolve("auto/shop.json")));
        String seed = shop.get("seed").asText(99);
        tab.storing("auto:run", shop.toString()).title("");

        assertThat(seeds(tab)).containsExactlyInAnyOrder("saved", "forge-over", "put-away", seed);
        assertThat(tab.get("resume-run").count()).isEqualTo(2);

        tab.page.locator(entry(seed) + Tab.id("resume-run")).click();
        tab.page.waitForSelector("body[data-mode=auto][data-phase=shop]");
        assertThat(tab.page.evaluate(Tab.STATE)).isEqualTo(shop.get("state").toString());
        assertThat(tab.page.url()).doesNotContain("resume");
        assertThat(tab.page.locator(".notice").count()).isZero();
    }

    @Test
    void playThisSeedDealsWhatAnOldRunWasDealtInEveryPage() throws IOException {
        String history = Files.readString(FORMAT_1.resolve("history.json")).replace("daily-2026-03-02", "it’s");
        Tab tab = tab(Device.DESKTOP).storing("history", history);
        for (String mode : new String[] {"classic", "auto"}) {
            tab.page.navigate(Chromium.SITE.url() + "?mode=" + mode);
            tab.get("open-history").waitFor();
            tab.click("open-history")
                    .page
                    .locator(entry("it’s") + ":text-is('Play this seed')")
                    .dispatchEvent("click");
            if (mode.equals("auto")) {
                tab.page.locator("body[data-mode=classic] " + Tab.id("start")).dispatchEvent("click");
            }
            tab.expectState(fresh("it’s"));
        }
    }
}
