package cardclash.browser;

import static org.assertj.core.api.Assertions.assertThat;

import cardclash.Modes;
import cardclash.classic.Scenario;
import cardclash.classic.run.ClassicRun;
import cardclash.store.Leader;
import cardclash.store.Leaderboard;
import cardclash.store.ModeName;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class LayoutIT extends ClassicBrowserTest {
    private static final String[] WORDIEST = Modes.CLASSIC.content().cards().stream()
            .sorted(Comparator.comparingInt(card -> -card.text(2).length()))
            .limit(7)
            .map(card -> card.id() + "+2")
            .toArray(String[]::new);

    private final SoftAssertions softly = new SoftAssertions();

    static List<Device> devices() {
        return Device.ALL;
    }

    @Test
    void aModesStylesComeAfterTheSharedOnes() {
        String script = "() => [...document.styleSheets].map(sheet => sheet.href ? 'mode' : 'shared')";
        assertThat(tab(Device.PHONE).title("").list(script, null)).containsExactly("shared", "mode");
    }

    @ParameterizedTest
    @MethodSource("devices")
    void everyScreenFits(Device device) {
        Tab tab = tab(device)
                .storing(
                        new Leaderboard(ModeName.CLASSIC),
                        IntStream.rangeClosed(1, 8)
                                .mapToObj(i -> new Leader("run" + i, "W".repeat(12), 12_000 + i, 15, false, false))
                                .toList());
        ClassicRun crowded = Scenario.battle(5)
                .hand(WORDIEST)
                .poison(24)
                .enemyBlock(18)
                .block(36)
                .score(12_345)
                .energy(9)
                .run;
        tableFits(device + ", a crowded champion battle", tab.resume(crowded));
        tableFits(device + ", just restarted", tab.click("restart"), Tab.id("undo-restart"));
        tab.click("undo-restart")
                .page
                .evaluate(
                        "delete Element.prototype.requestFullscreen; delete Element.prototype.webkitRequestFullscreen");
        tableFits(device + ", a long status", tab.click("restart").click("fullscreen"), Tab.id("undo-restart"));

        tab.title("");
        softly.assertThat(Layout.faults(tab, "none", ".dialog-title", ".blurb", "dialog button"))
                .as(device + ", title")
                .isEmpty();

        tab.replace(Scenario.battle(5).drawPile(WORDIEST[0]).score(12_345).win().run);
        softly.assertThat(Layout.faults(
                        tab,
                        ".standing > *",
                        ".dialog-title",
                        ".lead",
                        Tab.id("option"),
                        ".option-words",
                        ".option-picture",
                        ".standing > *"))
                .as(device + ", reward")
                .isEmpty();

        tab.click("option");
        softly.assertThat(Layout.faults(
                        tab,
                        ".leader,.fine-print",
                        ".dialog-title",
                        Tab.id("final-score"),
                        ".verdict",
                        Tab.id("player-name"),
                        "dialog button",
                        "dialog .leader",
                        "dialog .fine-print"))
                .as(device + ", game over")
                .isEmpty();
        softly.assertAll();
    }

    private void tableFits(String when, Tab tab, String... extras) {
        List<String> parts = new ArrayList<>(List.of(extras));
        for (String id : List.of(
                "enemy",
                "player",
                "name",
                "hp",
                "block",
                "intent",
                "hand-count",
                "status",
                "card",
                "end-turn",
                "incoming",
                "fullscreen",
                "restart",
                "score",
                "battle",
                "energy",
                "draw-count",
                "discard-count")) {
            parts.add(Tab.id(id));
        }
        parts.addAll(List.of(".top-bar", ".top-bar button", ".status-box", ".fighter .chip"));
        softly.assertThat(Layout.faults(tab, ".card:nth-child(n+3)", parts.toArray(String[]::new)))
                .as(when)
                .isEmpty();
    }
}
