package cardclash.browser;

import static org.assertj.core.api.Assertions.assertThat;

import cardclash.classic.run.ClassicRun;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class KeysIT extends ClassicBrowserTest {
    @Test
    void modifiedAndHeldKeysMakeNoMove() {
        Tab tab = tab(Device.DESKTOP).resume(battle());
        // Scripted events, since the real ones would reload the page or switch tabs.
        for (String modifier : List.of("ctrlKey", "metaKey", "altKey")) {
            for (String key : List.of("r", "1", "Enter")) {
                assertThat(tab.is(
                                "document.body.dispatchEvent(new KeyboardEvent('keydown', {key: '%s', %s: true, bubbles: true, cancelable: true}))"
                                        .formatted(key, modifier)))
                        .as("%s with %s is left to the browser", key, modifier)
                        .isTrue();
            }
        }
        tab.expectState(battle());

        hold(tab, "1");
        tab.expectState(battle().after(0));
        hold(tab, "Enter");
        ClassicRun next = battle().after(0).after(ClassicRun.END_TURN);
        tab.expectState(next);
        hold(tab.tabTo(Tab.id("end-turn")), "Enter");
        tab.expectState(next.after(ClassicRun.END_TURN));
    }

    @Test
    void azertyAndTheNumpadPlayTheFirstCard() {
        ClassicRun game = battle();
        Tab tab = tab(Device.DESKTOP).resume(game);
        for (List<String> key :
                List.of(List.of("&", "Digit1"), List.of("1", "Numpad1"), List.of("End", "Numpad1"), List.of("1", ""))) {
            tab.pointer.send(
                    "Input.dispatchKeyEvent", Map.of("type", "keyDown", "key", key.get(0), "code", key.get(1)));
            game = game.after(0);
            tab.expectState(game);
        }
    }

    @Test
    void enterPressesAControlOnlyIfTabLedThere() {
        ClassicRun game = battle();
        Tab tab = tab(Device.DESKTOP).resume(game);
        tab.tabTo(control(1)).press("Enter").expectState(game.after(1));
        game = game.after(1).after(ClassicRun.END_TURN);
        tab.tabTo(Tab.id("end-turn")).press("Enter").expectState(game);

        tab.pointer.tap(control(0));
        game = game.after(0).after(ClassicRun.END_TURN);
        tab.press("Enter").expectState(game);

        tab.pointer.tap(Tab.id("draw-count"));
        tab.press("Tab", "Escape", "Enter").expectState(game.after(ClassicRun.END_TURN));
        assertThat(tab.page.locator("dialog").count()).isZero();
    }

    @Test
    void gameKeysDoNothingBehindADialogAndEscapeClosesOnlyViewers() {
        Tab viewing = tab(Device.DESKTOP).resume(battle()).click("draw-count");
        viewing.press("1", "Enter", "r", "Escape").expectState(battle());
        viewing.press("1").expectState(battle().after(0));

        for (ClassicRun game : List.of(reward(), lost(5))) {
            Tab tab = tab(Device.DESKTOP).resume(game);
            tab.press("1", "Enter", "r", "Escape", "Escape", "Escape", "r").expectState(game);
            assertThat(tab.is("document.querySelector('dialog:modal')")).isTrue();
            assertThat(tab.get(game.over() ? "game-over" : "reward").isVisible())
                    .isTrue();
        }
    }

    @Test
    void aRestartCanBeUndoneUntilTheFirstMove() {
        Tab tab = tab(Device.DESKTOP).resume(battle()).title("again").click("continue");
        assertThat(tab.get("undo-restart").isVisible()).isFalse();

        tab.press("r", "R").expectState(fresh("again"));
        assertThat(tab.text("undo-restart")).isEqualTo("Undo restart");
        tab.pointer.tap(Tab.id("undo-restart"));
        tab.expectState(battle());

        tab.start("other").expectState(fresh("other"));
        tab.pointer.tap(Tab.id("undo-restart"));
        tab.expectState(battle());

        tab.pointer.tap(Tab.id("restart"));
        assertThat(tab.get("undo-restart").isVisible()).isTrue();
        tab.press("Enter").expectState(fresh("other").after(ClassicRun.END_TURN));
        assertThat(tab.get("undo-restart").isVisible()).isFalse();
    }

    private static void hold(Tab tab, String key) {
        for (int i = 0; i < 3; i++) {
            tab.page.keyboard().down(key);
        }
        tab.page.keyboard().up(key);
    }
}
