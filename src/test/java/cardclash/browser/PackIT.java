package cardclash.browser;

import static org.assertj.core.api.Assertions.assertThat;

import cardclash.classic.run.ClassicRun;
import cardclash.core.data.IntList;
import cardclash.core.game.Replay;
import cardclash.core.game.Seal;
import cardclash.lab.cli.Cli;
import cardclash.store.ModeName;
import com.google.gson.JsonObject;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.zip.Deflater;
import java.util.zip.DeflaterOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class PackIT extends BrowserTest {
    private static final String NOTICE = "[data-notice=pack]";

    static List<ModeName> modes() {
        return ModeName.ALL;
    }

    private static JsonObject lab(String command, ModeName mode) {
        return Cli.json(command + " --pack src/test/resources/packs/" + mode.id() + ".ini");
    }

    private static Tab visit(Tab tab, String address, String awaited) {
        tab.page.navigate("about:blank");
        tab.page.navigate(Chromium.SITE.url() + address);
        tab.get(awaited).waitFor();
        return tab;
    }

    /** A link that the lab would not write, since it checks a pack first. */
    private static String link(String text) throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream out = new DeflaterOutputStream(packed, new Deflater(9, true))) {
            out.write(text.getBytes(StandardCharsets.UTF_8));
        }
        return "#pack="
                + Seal.sealed("c" + Base64.getUrlEncoder().withoutPadding().encodeToString(packed.toByteArray()));
    }

    @ParameterizedTest
    @MethodSource("modes")
    void theLabsRunReplaysAndCanBeTakenUpSavedAndResumed(ModeName mode) {
        JsonObject played = lab("play --bot random --seed hive", mode);
        Tab tab =
                visit(tab(mode, Device.PHONE), "#replay=" + played.get("replay").getAsString(), "replay-end");
        assertThat(tab.text("replay-note")).contains("The Hive");
        tab.click("replay-end");
        assertThat(tab.text("score").replaceAll("\\D", ""))
                .isEqualTo(played.get("score").getAsString());

        tab.get("replay-scrubber").fill("1");
        String state = tab.click("replay-play-on").state();
        assertThat(state).contains("sting");
        assertThat(tab.title("").click("continue").state()).isEqualTo(state);
        tab.press("h").until("document.querySelector('[data-hinted]')");
    }

    @Test
    void aLinkStoresNothingUntilItIsPlayedAndItsTextStaysText() throws IOException {
        String code = Files.readString(Path.of("src/test/resources/packs/classic-link.txt"))
                .strip();
        Tab tab = visit(tab(ModeName.CLASSIC, Device.PHONE), "?seed=a#pack=" + code + ").", "pack-offer");
        assertThat(tab.text("pack-offer")).contains("<b>The Hive</b> by <img src=x>", "Bees & more bees.");
        assertThat(tab.is("localStorage.length == 0")).isTrue();
        assertThat(Accessibility.faults(tab, "pack offer")).isEmpty();

        assertThat(tab.click("start").text("hand")).contains("<i>Sting</i>");
        tab.until("[...document.querySelectorAll('img.art')].every(image => image.naturalWidth > 0)");
        while (!tab.phase().equals("over")) {
            tab.click("end-turn");
        }
        assertThat(tab.text("game-over")).contains("played with a pack");
        assertThat(tab.click("watch-replay").text("hand")).contains("Sting");
        assertThat(tab.click("replay-exit").click("play-again").text("hand")).contains("Sting");
        assertThat(tab.title("").click("start").text("deck-list")).doesNotContain("Sting");
    }

    @Test
    void aLinkChoosesItsModeAndCanBeDeclined() {
        String code = lab("check", ModeName.FORGE).get("code").getAsString();
        Tab tab = tab(ModeName.FORGE, Device.DESKTOP);
        visit(tab, "", "start").page.evaluate("code => { location.hash = 'pack=' + code; }", code);
        assertThat(tab.text("pack-name")).isEqualTo("The Hive");
        assertThat(tab.click("pack-decline").click("start").state()).doesNotContain("sting");
    }

    @Test
    void aBadLinkSaysWhyOverTheTitle() throws IOException {
        String head = "[pack]\nmode = classic\n";
        Tab tab = tab(ModeName.CLASSIC, Device.PHONE);
        Map.of(
                        link(head).substring(0, 20),
                        "checksum",
                        "#pack=" + Seal.sealed("cAAAA"),
                        "could not be unpacked",
                        link(head + "#".repeat(50_000_000)),
                        "256 KB",
                        link(head + "[card a]\nrule = dmg 1000"),
                        "line 4: \"dmg\" must be from 0 to 999")
                .forEach((address, cause) -> assertThat(visit(tab, address, "start")
                                .page
                                .locator(NOTICE)
                                .textContent())
                        .contains(cause));
        assertThat(tab.click("start").text("run-kind")).isEmpty();
    }

    @Test
    void aReplayPlaysUpToAMoveThatIsRefusedAndSaysWhy() {
        IntList moves = new IntList();
        moves.add(ClassicRun.END_TURN);
        moves.add(ClassicRun.KEEP_CLIMBING);
        Tab tab = visit(
                tab(ModeName.CLASSIC, Device.PHONE),
                "#replay=" + new Replay("classic", 1, "a", moves).encode(),
                "replay-end");
        assertThat(tab.click("replay-end").text("replay-place")).isEqualTo("Move 1 of 1");
        assertThat(tab.text("replay-note")).contains("its move 2", "Only a complete run can keep climbing.");
    }
}
