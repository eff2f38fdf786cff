package cardclash.browser;

import static org.assertj.core.api.Assertions.assertThat;

import cardclash.classic.run.ClassicRun;
import cardclash.core.data.IntList;
import cardclash.core.game.Replay;
import cardclash.lab.cli.Cli;
import cardclash.store.ModeName;
import com.google.gson.JsonObject;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class PackIT extends BrowserTest {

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
