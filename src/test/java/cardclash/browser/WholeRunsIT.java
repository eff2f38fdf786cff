package cardclash.browser;

import static org.assertj.core.api.Assertions.assertThat;

import cardclash.Modes;
import cardclash.bots.RandomBot;
import cardclash.classic.run.ClassicRun;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class WholeRunsIT extends ClassicBrowserTest {
    enum Input {
        TOUCH,
        MOUSE,
        KEYBOARD
    }

    private static final Script<ClassicRun> QUICK_WIN = IntStream.range(0, 500)
            .mapToObj(i -> Script.of(Modes.CLASSIC, "win " + i, new RandomBot<>(i)))
            .filter(script -> script.end().won())
            .min(Comparator.comparingInt(script -> script.moves().size()))
            .orElseThrow();

    @ParameterizedTest
    @EnumSource
    void aPlayerLosesARunThenWinsOneAndSavesBoth(Input input) {
        Script<ClassicRun> loss = Script.of(Modes.CLASSIC, QUICK_WIN.seed(), game -> ClassicRun.END_TURN);
        Tab tab = tab(input == Input.TOUCH ? Device.PHONE : Device.DESKTOP).title(QUICK_WIN.seed());

        use(tab, input, Tab.id("start"));
        playAndSave(tab, input, loss, "Run Over", "Idle");
        use(tab, input, Tab.id("play-again"));
        assertThat(tab.phase()).isEqualTo("battle");
        use(tab.title(QUICK_WIN.seed()), input, Tab.id("start"));
        playAndSave(tab, input, QUICK_WIN, "Champion Run Complete", "Keen");

        tab.title("").click("continue");
        assertThat(tab.get("leaders", "leader").allTextContents())
                .containsExactly("1. Keen " + QUICK_WIN.end().score() + " Battle 5", "2. Idle 0 Battle 1");
    }

    @Test
    void theSameSeedAndMovesGiveTheSameRunOnTheJvmAndInTheBrowser() {
        Tab tab = tab(Device.DESKTOP);
        for (String seed : List.of("1", "-2147483648", "a long seed, with & and #", "Zoë 龍 🐉", QUICK_WIN.seed())) {
            Script<ClassicRun> script =
                    seed.equals(QUICK_WIN.seed()) ? QUICK_WIN : Script.of(Modes.CLASSIC, seed, new RandomBot<>(7));
            List<String> seen = tab.start(seed)
                    .list(
                            """
                    controls => controls.map(control => {
                      document.querySelector(control).click();
                      return %s;
                    })""".formatted(Tab.STATE),
                            script.moves().stream()
                                    .map(ClassicBrowserTest::control)
                                    .toList());

            ClassicRun game = fresh(seed);
            for (int i = 0; i < script.moves().size(); i++) {
                game = game.after(script.moves().get(i));
                assertThat(seen.get(i))
                        .as("seed %s, move %d", seed, i)
                        .isEqualTo(game.save().toString());
            }
        }
    }

    private static void playAndSave(Tab tab, Input input, Script<ClassicRun> script, String heading, String name) {
        for (int action : script.moves()) {
            if (input == Input.KEYBOARD && action <= ClassicRun.END_TURN) {
                tab.press(action == ClassicRun.END_TURN ? "Enter" : String.valueOf(action + 1));
            } else {
                use(tab, input, control(action));
            }
        }
        tab.expectState(script.end());
        assertThat(heading(tab)).isEqualTo(heading);
        assertThat(tab.text("final-score"))
                .isEqualTo(String.valueOf(script.end().score()));

        use(tab, input, Tab.id("player-name"));
        tab.page.keyboard().type(name);
        use(tab, input, Tab.id("save"));
        assertThat(leaderNames(tab)).startsWith(name);
    }

    private static void use(Tab tab, Input input, String control) {
        if (input != Input.KEYBOARD) {
            tab.pointer.tap(control);
        } else if (control.equals(Tab.id("player-name"))) {
            tab.tabTo(control);
        } else {
            tab.tabTo(control).press("Enter");
        }
    }
}
