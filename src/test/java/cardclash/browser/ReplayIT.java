package cardclash.browser;

import static org.assertj.core.api.Assertions.assertThat;

import cardclash.Modes;
import cardclash.browser.gallery.Audit;
import cardclash.core.data.IntList;
import cardclash.core.game.Replay;
import cardclash.lab.cli.Cli;
import cardclash.store.ModeName;
import com.google.gson.JsonObject;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ReplayIT extends BrowserTest {
    private static final String NOTICE = "[data-notice=replay]";

    static List<ModeName> modes() {
        return ModeName.ALL;
    }

    private static JsonObject played(ModeName mode) {
        return Cli.json("play --bot " + (mode.equals(ModeName.FORGE) ? "random" : "greedy") + " --seed Lantern --mode "
                + mode.id());
    }

    private static String code(ModeName mode) {
        return played(mode).get("replay").getAsString();
    }

    private static Tab watch(Tab tab, String code) {
        tab.page.evaluate("code => { location.hash = 'replay=' + code; }", code);
        tab.get("replay-end").waitFor();
        return tab;
    }

    private static String storage(Tab tab) {
        return (String) tab.page.evaluate("JSON.stringify(Object.entries(localStorage).sort())");
    }

    @ParameterizedTest
    @MethodSource("modes")
    void thePageReachesTheLabsScoreAndStoresNothing(ModeName mode) {
        JsonObject lab = played(mode);
        int moves = lab.get("moves").getAsInt();
        Tab tab = tab(mode, Device.PHONE).start("mine");
        String before = storage(tab);
        watch(tab, lab.get("replay").getAsString());

        tab.page.evaluate("""
                moves => { for (let i = 0; i < moves; i++) {
                  document.querySelector('[data-testid=replay-forward]').click();
                  if (i % 5 == 0) document.querySelector('[data-testid=end-turn],[data-testid=go-on]')?.click();
                } }""", moves);
        assertThat(tab.text("replay-place")).isEqualTo("Move " + moves + " of " + moves);
        assertThat(tab.text("score").replaceAll("\\D", ""))
                .isEqualTo(lab.get("score").getAsString());

        tab.get("replay-scrubber").fill("0");
        assertThat(tab.text("battle")).endsWith("1");
        tab.get("replay-end").click();
        assertThat(tab.text("score").replaceAll("\\D", ""))
                .isEqualTo(lab.get("score").getAsString());
        assertThat(tab.text("battle")).endsWith(lab.get("stage").getAsString());

        tab.get("replay-exit").click();
        assertThat(tab.page.url()).doesNotContain("replay");
        assertThat(tab.phase()).isNotIn("title", "over");
        assertThat(storage(tab)).isEqualTo(before);
    }

    @Test
    void theControlsFollowTheRewardDialogOnTheSmallestPhone() {
        Tab tab = watch(tab(ModeName.CLASSIC, Device.sized(320, 568)).title(""), code(ModeName.CLASSIC));
        tab.click("end-turn").click("restart");
        assertThat(tab.text("status")).startsWith("This is a replay");
        assertThat(tab.text("replay-place")).startsWith("Move 0 ");
        tab.tabTo(Tab.id("replay-forward"));
        tab.page.evaluate(
                "for (let i = 0; i < 99 && document.body.dataset.phase == 'battle'; i++) document.activeElement.click()");
        assertThat(tab.is("document.activeElement.matches('dialog .replay-forward')"))
                .isTrue();
        assertThat(Audit.layout(tab)).isEmpty();
        assertThat(Accessibility.faults(tab, "replay")).isEmpty();
        tab.get("replay-back").click();
        assertThat(tab.phase()).isEqualTo("battle");
        tab.get("replay-play").click();
        tab.until("document.body.dataset.phase == 'reward'");
        tab.click("replay-play");
        assertThat(tab.text("replay-play")).isEqualTo("Play");
    }

    @Test
    void playingOnEarnsNoPlaceAndTheSavedRunCanBeHadBack() {
        Tab tab = tab(ModeName.CLASSIC, Device.DESKTOP).start("mine").click("end-turn");
        String mine = tab.state();
        String code = code(ModeName.CLASSIC);
        watch(tab, code).click("replay-forward").click("replay-play-on");
        tab.expectState(Replay.decode(code).play(Modes.CLASSIC, 1));
        assertThat(tab.click("undo-restart").state()).isEqualTo(mine);

        watch(tab, code).click("replay-play-on");
        while (!tab.phase().equals("over")) {
            tab.click("end-turn");
        }
        assertThat(tab.get("save").isDisabled()).isTrue();
        assertThat(tab.text("game-over")).contains("earns no place");
        tab.click("watch-replay").click("replay-end").click("replay-exit");
        assertThat(tab.get("game-over").isVisible()).isTrue();
    }

    @ParameterizedTest
    @MethodSource("modes")
    void aLinkOpensAsPeoplePassItOnAndSettingsOpensInIt(ModeName mode) {
        String code = code(mode);
        String wrapped = code.substring(0, 9) + "%0D%0A" + code.substring(9);
        Tab tab = tab(mode, Device.PHONE);
        for (String pasted : List.of(code + ").", code + "&utm_source=x", " " + wrapped)) {
            tab.page.navigate("about:blank");
            tab.page.navigate(Chromium.SITE.url() + "#replay=" + pasted);
            tab.get("replay-end").waitFor();
            assertThat(tab.page.url()).endsWith("#replay=" + code);
        }

        assertThat(tab.click("settings").text("run-seed")).isEqualTo("Lantern");
    }

    @Test
    void aLinkChoosesItsModeAndABadOneSaysWhyOverTheTitle() {
        Tab tab = watch(tab(ModeName.CLASSIC, Device.DESKTOP).title(""), code(ModeName.FORGE));
        assertThat(tab.is("document.body.dataset.mode == 'forge'")).isTrue();

        tab.page.navigate(Chromium.SITE.url() + "#replay=" + new Replay("auto", 99, "a", new IntList()).encode());
        assertThat(tab.page.locator(NOTICE).textContent()).contains("needs edition 97");
        assertThat(tab.is("document.body.dataset.mode == 'auto'")).isTrue();

        tab.page.navigate(
                Chromium.SITE.url() + "#replay=" + code(ModeName.CLASSIC).substring(0, 30));
        assertThat(tab.page.locator(NOTICE).textContent()).contains("damaged", "checksum");
        assertThat(tab.page.url()).contains("#replay=");
        assertThat(tab.click("start").phase()).isEqualTo("battle");
        assertThat(tab.page.url()).doesNotContain("replay");
    }
}
