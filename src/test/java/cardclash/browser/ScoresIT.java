package cardclash.browser;

import static org.assertj.core.api.Assertions.assertThat;

import cardclash.auto.run.Actions;
import cardclash.auto.run.AutoRun;
import cardclash.auto.run.Runs;
import cardclash.browser.gallery.Audit;
import cardclash.classic.run.ClassicRun;
import cardclash.lab.cli.Cli;
import cardclash.store.ModeName;
import java.util.List;
import org.junit.jupiter.api.Test;

class ScoresIT extends ClassicBrowserTest {
    private static final String COUNT_ASKS = "window.asked = 0; navigator.storage.persist = async () => ++asked;";

    private static List<String> leaders(Tab tab) {
        return tab.get("leaders").locator(".leader-name").allTextContents();
    }

    private Tab climbing(Device device) {
        return tab(device).resume(championDown().after(ClassicRun.take(0))).click("keep-climbing");
    }

    private static String winningCode(ModeName mode) {
        for (int seed = 0; ; seed++) {
            var played = Cli.json("play --bot greedy --mode " + mode.id() + " --seed " + seed);
            if (played.get("won").getAsBoolean()) {
                return played.get("replay").getAsString();
            }
        }
    }

    private static Tab playOnFromTheLastMove(Tab tab, String code) {
        tab.page.evaluate("code => { location.hash = 'replay=' + code; }", code);
        tab.get("replay-end").waitFor();
        return tab.click("replay-end").click("replay-back").click("replay-play-on");
    }

    @Test
    void aScoreThatIsLeftIsEnteredUnderTheTypedNameOrTheLastOne() {
        Tab tab = tab(Device.DESKTOP).before(COUNT_ASKS).start("one");
        playOut(tab, "one");
        assertThat(tab.is("asked === 1")).isTrue();
        tab.get("player-name").fill("Ada");
        tab.click("watch-replay").get("replay-exit").dispatchEvent("click");
        tab.click("review").press("Escape");
        assertThat(tab.get("player-name").inputValue()).isEqualTo("Ada");
        assertThat(leaders(tab.click("play-again"))).containsExactly("Ada");
        assertThat(tab.text("status")).isEqualTo("Your last score is number 1 on the leaderboard.");

        playOut(tab.start("two"), "two");
        assertThat(leaders(tab.title("").click("continue"))).containsExactly("Ada", "Ada");
        tab.get("player-name").fill("Bo");
        assertThat(leaderNames(tab.click("save"))).containsExactlyInAnyOrder("Ada", "Bo");
    }

    @Test
    void aClimbThatIsRestartedKeepsItsScore() {
        Tab tab = climbing(Device.DESKTOP).click("restart");

        assertThat(tab.text("leaders")).contains(String.valueOf(championDown().score() + 1000), "Battle 6");
    }

    @Test
    void aClimbCanStopAndBankItsScore() {
        Tab tab = climbing(Device.sized(320, 568));
        assertThat(Audit.layout(tab)).isEmpty();
        String state = tab.state();

        tab.pointer.tap(Tab.id("stop-climb"));
        assertThat(tab.phase()).isEqualTo("over");
        assertThat(tab.click("keep-climbing").phase()).isEqualTo("battle");
        assertThat(tab.state()).isEqualTo(state);

        assertThat(tab.click("stop-climb").text("game-over")).contains("Save ends the run.");
        assertThat(tab.click("save").click("keep-climbing").text("game-over"))
                .contains("You stopped the climb in Battle 6", "Saved as number 1.");
        assertThat(tab.title("").click("open-history").text("past-run")).startsWith("Won ·");
        assertThat(tab.get("resume-run").count()).isZero();
    }

    @Test
    void aClimberWhoFallsIsToldThatTheWinStands() {
        Tab tab = climbing(Device.DESKTOP);
        while (!tab.phase().equals("over")) {
            tab.click("end-turn");
        }

        assertThat(heading(tab)).isEqualTo("Champion Run Complete");
        assertThat(tab.text("game-over")).contains("You fell to", "Your win stands.");
    }

    @Test
    void anAutoBattlerWinIsRecordedWhenTheBossFalls() {
        AutoRun boss = Runs.beforeWinningTheLastFight();
        int score = boss.after(Actions.PROCEED).after(Actions.PROCEED).score();
        Tab tab = tab(ModeName.AUTO, Device.DESKTOP).before(COUNT_ASKS).resume(boss);

        assertThat(tab.phase()).isEqualTo("result");
        assertThat(tab.is("asked === 1")).isTrue();
        assertThat(tab.title("").click("open-history").text("totals-auto")).isEqualTo("Auto Battler 1 100% " + score);
        assertThat(tab.text("past-run")).startsWith("Won · " + score);
    }

    @Test
    void aFriendsWinningReplayEarnsNothing() {
        Tab auto = playOnFromTheLastMove(tab(ModeName.AUTO, Device.DESKTOP).title(""), winningCode(ModeName.AUTO));
        assertThat(auto.text("run-kind")).isEqualTo("Unranked");
        assertThat(auto.click("go-on").text("game-over")).contains("Victory").doesNotContain("New achievements");

        Tab forge = playOnFromTheLastMove(tab(ModeName.FORGE, Device.DESKTOP).title(""), winningCode(ModeName.FORGE));
        assertThat(forge.click("end-turn").phase()).isEqualTo("victory");

        for (Tab tab : List.of(auto, forge)) {
            String stored = (String) tab.title("").page.evaluate("JSON.stringify(localStorage)");
            assertThat(stored).doesNotContain("achievement", "banner", "best-", ":leaders", ":totals");
        }
    }

    @Test
    void theCollectionCountsTheWinsThatTheHistoryDoes() {
        String totals =
                "{'format':1,'best':9,'daily':{},'runs':[['a','2026-03-01T08:00:00Z',1],['b','2026-03-01T09:00:00Z',1]]}";
        Tab tab = tab(ModeName.FORGE, Device.DESKTOP)
                .storing("forge:totals", totals.replace('\'', '"'))
                .storing("forge:profile", "{\"format\":1,\"records\":{\"wins\":1}}")
                .title("");
        tab.page.getByText("Collection").dispatchEvent("click");

        assertThat(tab.loaded().text("records")).contains("Best score 9", "Wins 2");
    }
}
