package cardclash.browser;

import static org.assertj.core.api.Assertions.assertThat;

import cardclash.lab.cli.Cli;
import cardclash.store.ModeName;
import com.microsoft.playwright.Page;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What every mode shares: the menu, keys, notices and Back. */
class FrameIT extends BrowserTest {
    static List<ModeName> modes() {
        return ModeName.ALL;
    }

    private static String code(ModeName mode) {
        return Cli.json("play --bot random --seed Lantern --mode " + mode.id())
                .get("replay")
                .getAsString();
    }

    private static void back(Tab tab, String until) {
        tab.page.evaluate("history.back()");
        tab.until(until);
    }

    @ParameterizedTest
    @MethodSource("modes")
    void theMenuLeadsToHelpSettingsAndTheTitle(ModeName mode) {
        Tab tab = tab(mode, Device.PHONE).start("frame").press("Escape");
        assertThat(tab.text("pause-menu"))
                .contains("How to Play", "Settings", "Leaders", "Full Screen", "Restart Run", "Title Screen");
        assertThat(tab.get("restart").count()).isOne();
        tab.press("Escape")
                .click("menu")
                .page
                .getByText("Title Screen", new Page.GetByTextOptions().setExact(true))
                .click();
        assertThat(tab.phase()).isEqualTo("title");
    }

    @ParameterizedTest
    @MethodSource("modes")
    void letterKeysWorkOnACyrillicLayout(ModeName mode) {
        Tab tab = tab(mode, Device.DESKTOP).start("frame").press("1");
        tab.pointer.send("Input.dispatchKeyEvent", Map.of("type", "keyDown", "key", "к", "code", "KeyR"));
        assertThat(tab.get("undo-restart").isVisible()).isTrue();
    }

    @ParameterizedTest
    @MethodSource("modes")
    void aNoticeMovesNothing(ModeName mode) {
        Tab tab = tab(mode, Device.PHONE).start("frame");
        String places =
                "JSON.stringify([...document.querySelectorAll('.top-bar,.status-box,[data-action]')].map(e => e.getBoundingClientRect()))";
        tab.page.evaluate("document.fonts.ready");
        Object before = tab.page.evaluate(places);
        tab.page.evaluate("location.hash = 'replay=damaged'");
        tab.page.locator("[data-notice=replay]").waitFor();
        assertThat(tab.page.evaluate(places)).isEqualTo(before);
    }

    @Test
    void backClosesADialogThenAReplayAndOnlyThenLeaves() {
        Tab tab = tab(ModeName.CLASSIC, Device.PHONE);
        tab.page.navigate(Chromium.SITE.url() + "icons/favicon.png");
        tab.page.navigate(Chromium.SITE.url() + "#replay=" + code(ModeName.CLASSIC));
        tab.get("replay-forward").click();
        tab.click("menu").click("settings");
        back(tab, "document.querySelectorAll('dialog').length == 1");
        back(tab, "!document.querySelector('dialog')");
        assertThat(tab.text("replay-place")).startsWith("Move 1 ");
        assertThat(tab.page.url()).contains("#replay=");
        back(tab, "document.body.dataset.phase == 'title'");
        assertThat(tab.page.url()).doesNotContain("#replay=");
        tab.click("settings").press("Escape");
        tab.page.evaluate("history.back()");
        tab.page.waitForURL("**/favicon.png");
    }

    @ParameterizedTest
    @MethodSource("modes")
    void aReplayIsHeadedAsOneAndEndsByOfferingItsSeed(ModeName mode) {
        Tab tab = tab(mode, Device.PHONE).title("");
        tab.page.evaluate("code => { location.hash = 'replay=' + code; }", code(mode));
        tab.get("replay-end").click();
        assertThat(tab.text("replay")).contains("Replay");
        assertThat(tab.page.locator("dialog .lead").textContent()).doesNotContain("You");
        assertThat(tab.click("replay-seed").run().get("seed").asText(100)).isEqualToIgnoringCase("Lantern");
        assertThat(tab.phase()).isNotIn("title", "over");
    }

    @Test
    void aRowThatScrollsShowsItAndFollowsTheWheel() {
        Tab tab = tab(ModeName.AUTO, new Device(390, 664, false, false, false, false))
                .start("frame");
        tab.until("document.querySelector('.progress.more-after:not(.more-before)')");
        tab.get("progress").hover();
        tab.page.mouse().wheel(0, 900);
        tab.until("document.querySelector('.progress.more-before:not(.more-after)')");
    }

    @Test
    void noPictureIsDarkOnTheDarkTable() throws IOException {
        Tab tab = tab(ModeName.CLASSIC, Device.PHONE).title("");
        List<String> names;
        try (Stream<Path> files = Files.list(Path.of("webapp", "art"))) {
            names = files.map(file -> file.getFileName().toString())
                    .filter(name -> name.endsWith(".svg"))
                    .toList();
        }
        assertThat(tab.list("""
                async names => (await Promise.all(names.map(async name => {
                  const image = Object.assign(document.body.appendChild(new Image()), {className: 'art', src: 'art/' + name});
                  await image.decode();
                  const canvas = new OffscreenCanvas(32, 32).getContext('2d');
                  canvas.drawImage(image, 0, 0, 32, 32);
                  const data = canvas.getImageData(0, 0, 32, 32).data, linear = at => ((data[at] / 255 + .055) / 1.055) ** 2.4;
                  let drawn = 0, light = 0;
                  for (let at = 0; at < data.length; at += 4) {
                    if (data[at + 3] < 128) continue;
                    drawn++;
                    // This luminance has a contrast of 3 against the table.
                    light += .2126 * linear(at) + .7152 * linear(at + 1) + .0722 * linear(at + 2) > .14;
                  }
                  return light < drawn / 5 && getComputedStyle(image).filter == 'none' ? [name] : [];
                }))).flat()""", names)).isEmpty();
    }
}
