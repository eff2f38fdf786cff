package cardclash.browser;

import static cardclash.lab.cli.IcuUnicode.TABLES;
import static org.assertj.core.api.Assertions.assertThat;

import cardclash.Modes;
import cardclash.browser.gallery.Audit;
import cardclash.classic.run.ClassicRun;
import cardclash.core.game.Seeds;
import cardclash.store.ModeName;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class SeedsIT extends ClassicBrowserTest {
    private static String seed(Tab tab) {
        return tab.run().get("seed").asText(200);
    }

    @Test
    void thePageDealsWhatTheLabDoes() {
        Tab tab = tab(Device.DESKTOP);
        for (String text : List.of(
                "cafe\u0301",
                "It’s",
                "Straße İı",
                "ΟΔΟΣ-Α ας1α",
                "\uD801\uDD70",
                "ǅ ﬁ ①",
                "“ ＡＢ\u200B ”",
                "é ".repeat(400))) {
            String seed = Seeds.typed(text, TABLES);
            tab.start(text).expectState(Modes.CLASSIC.start(Seeds.of(seed, TABLES)));
            assertThat(seed(tab)).isEqualTo(seed);
        }
    }

    @Test
    void restartRepeatsAChosenSeedAndPlayAgainDealsANewOne() {
        Tab tab = tab(Device.DESKTOP).start("linked").click("end-turn").click("restart");
        assertThat(tab.expectState(fresh("linked")).text("run-kind")).isEqualTo("Chosen seed");

        playOut(tab, "linked");
        String dealt = seed(tab.click("play-again"));
        assertThat(dealt).isNotEqualTo("linked");
        assertThat(tab.text("run-kind")).isEmpty();
        assertThat(seed(tab.click("restart"))).isNotIn("linked", dealt);
        assertThat(tab.page.url()).doesNotContain("seed");
    }

    @Test
    void theDailyIsThePlayersOwnDateAndRestartRepeatsIt() {
        Tab tab = tab(Device.PHONE);
        tab.pointer.send("Emulation.setTimezoneOverride", Map.of("timezoneId", "America/Los_Angeles"));
        tab.page.clock().setFixedTime("2026-12-23T01:00:00Z");
        tab.title("").click("open-daily").click("daily-start").click("end-turn");
        tab.expectState(fresh("daily-2026-12-22").after(ClassicRun.END_TURN));

        assertThat(tab.title("").click("continue").click("restart").text("run-kind"))
                .isEqualTo("Daily run");
        playOut(tab.expectState(fresh("daily-2026-12-22")), "daily-2026-12-22");

        tab.page.clock().setFixedTime("2026-12-24T17:00:00Z");
        tab.start("daily-2026-12-23");
        assertThat(tab.page.locator("[data-notice=seed]").textContent()).contains("does not count");
        playOut(tab, "daily-2026-12-23");
        assertThat(tab.title("").click("open-daily").text("daily-streak")).isEqualTo("0 days");
        assertThat(tab.text("daily-longest")).isEqualTo("1 day");
    }

    @Test
    void theDailyPanelLeadsBackToARunUnderWayWhileItCounts() {
        Tab tab = tab(Device.sized(320, 568));
        tab.page.clock().setFixedTime("2027-01-02T12:00:00Z");
        String state = tab.title("")
                .click("open-daily")
                .click("daily-start")
                .click("end-turn")
                .state();

        tab.start("other").click("end-turn").title("").click("open-daily");
        assertThat(Audit.layout(tab)).isEmpty();
        assertThat(tab.click("daily-resume").state()).isEqualTo(state);

        tab.page.clock().setFixedTime("2027-01-03T12:00:00Z");
        assertThat(tab.title("").click("open-daily").click("daily-finish").state())
                .isEqualTo(state);

        tab.page.clock().setFixedTime("2027-01-04T12:00:00Z");
        assertThat(tab.title("").click("open-daily").get("daily-finish").count())
                .isZero();
    }

    @Test
    void everyTableShowsADailyRunOnTheSmallestPhone() {
        for (ModeName mode : ModeName.ALL) {
            Tab tab = tab(mode, Device.sized(320, 568))
                    .title("")
                    .click("open-daily")
                    .click("daily-start");
            assertThat(tab.text("run-kind")).isEqualTo("Daily run");
            assertThat(Audit.layout(tab)).as(mode.name()).isEmpty();
        }
    }
}
