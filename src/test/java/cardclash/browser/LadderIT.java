package cardclash.browser;

import static org.assertj.core.api.Assertions.assertThat;

import cardclash.core.game.Replay;
import cardclash.core.pack.Challenge;
import cardclash.forge.Forge;
import cardclash.forge.run.ForgeRun;
import cardclash.forge.run.Phase;
import cardclash.forge.run.Scenario;
import cardclash.store.ModeName;
import cardclash.store.SavedRun;
import com.microsoft.playwright.Route;
import org.junit.jupiter.api.Test;

class LadderIT extends BrowserTest {
    private static ForgeRun victoryAt(int tier) {
        Forge mode = Forge.RULEBOOK.mode(Forge.RULEBOOK.today().with(Challenge.ofTier(tier)));
        ForgeRun last = Scenario.today()
                .floor(15)
                .enemies("signal-drone")
                .foeHp(0, 1)
                .play("pulse-strike")
                .run();
        return mode.load(last.save());
    }

    private static Tab visit(Tab tab, String query) {
        tab.page.navigate(Chromium.SITE.url() + "?mode=forge" + query);
        tab.get("start").waitFor();
        return tab;
    }

    @Test
    void aWinOpensTheNextTierAndIsNamedEverywhere() {
        Tab tab = tab(ModeName.FORGE, Device.PHONE).resume(victoryAt(2));
        tab.click("end-turn").click("proceed").click("save");

        assertThat(tab.text("game-over", "leader")).endsWith("Floor 15 · Tier 2");
        assertThat(tab.click("share").get("share-text").inputValue()).contains("Tier 2", "&tier=2");
        tab.page.keyboard().press("Escape");
        assertThat(tab.click("next-tier").text("run-kind")).isEqualTo("Tier 3");
        assertThat(tab.title("").text("start")).endsWith("Tier 3");
        tab.click("open-tiers");
        assertThat(tab.page.locator("[data-hero=standard]").textContent()).isEqualTo("Standard 2 ");
        assertThat(tab.page.locator("[data-testid=tier]:not([aria-disabled])").count())
                .isEqualTo(4);
        assertThat(tab.title("").click("open-history").text("past-run")).contains("Tier 2");
    }

    @Test
    void theAddressChoosesATierWhichAReloadAndAReplayKeep() {
        Tab tab = visit(tab(ModeName.FORGE, Device.PHONE), "&tier=10&seed=a").click("start");
        tab.get("option").first().dispatchEvent("click");

        assertThat(tab.title("").click("continue").text("run-kind")).isEqualTo("Tier 10");
        assertThat(tab.page.locator(".floor-hp " + Tab.id("hp")).textContent()).isEqualTo("36/36");
        assertThat(Forge.RULEBOOK
                        .stackOf(Replay.decode(SavedRun.read(tab.run()).replay()))
                        .challenge()
                        .tier())
                .isEqualTo(10);
        assertThat(tab.title("").text("start")).isEqualTo("Start Run");
        assertThat(visit(tab, "&tier=11").page.locator("[data-notice=seed]").textContent())
                .contains("from 0 to 10");
    }

    @Test
    void theDailyRunIsPlayedWithTheTwistAndRigThatItsPanelNames() {
        Tab tab = tab(ModeName.FORGE, Device.PHONE).title("").click("open-daily");
        String promised = tab.text("daily-twist");
        SavedRun run = SavedRun.read(tab.click("daily-start").run());
        ForgeRun game = Forge.RULEBOOK.mode(run.stack()).load(run.state());

        assertThat(tab.phase()).isEqualTo("starter-relic");
        assertThat(promised)
                .startsWith(Forge.RULEBOOK
                                .ladder()
                                .twist(run.stack().challenge().twist())
                                .name() + ", with " + game.rig.name());
    }

    @Test
    void theTrackTellsWhatEachBossAheadDoes() {
        ForgeRun run = Scenario.today().floor(6).phase(Phase.ROUTE).shipped();
        Tab tab = tab(ModeName.FORGE, Device.PHONE).resume(run);

        assertThat(tab.get("option").first().textContent())
                .contains(
                        run.doors.get(0).prize().name(),
                        run.doors.get(0).zone().name(),
                        run.doors.get(0).enemies().get(0).name());
        assertThat(tab.click("track").text("bosses"))
                .contains("The Fault", "Hex", run.bossOf(15).name())
                .doesNotContain("Floor 5 ");
    }

    @Test
    void aPanelWhoseScriptCannotBeFetchedSaysSoAndTheGamePlaysOn() {
        Tab tab = tab(ModeName.CLASSIC, Device.PHONE);
        tab.page.route(
                "**/*-later.*",
                route -> route.fulfill(new Route.FulfillOptions()
                        .setContentType("text/javascript")
                        .setBody("throw new Error('cut off')")));
        tab.title("").click("open-history");

        assertThat(tab.page.locator("[data-notice=later]").textContent()).contains("could not be loaded");
        assertThat(tab.click("start").phase()).isEqualTo("battle");
    }
}
