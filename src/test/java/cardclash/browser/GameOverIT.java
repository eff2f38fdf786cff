package cardclash.browser;

import static org.assertj.core.api.Assertions.assertThat;

import cardclash.classic.run.ClassicRun;
import cardclash.store.Leader;
import cardclash.store.Leaderboard;
import cardclash.store.ModeName;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class GameOverIT extends ClassicBrowserTest {
    @Test
    void typingANameRestartsAndPlaysNothing() {
        Tab tab = naming();
        tab.page.keyboard().type("Rr 17");
        tab.press("Enter", "Enter").expectState(lost(40));
        assertThat(leaderNames(tab)).containsExactly("Rr 17");
    }

    @Test
    void namesAreTrimmedShownAsTextAndNeverCutInsideACharacter() {
        String family = "👨‍👩‍👧‍👦";
        List<List<String>> typedAndKept = List.of(
                List.of("<b>x</b>", "<b>x</b>"),
                List.of("   ", "Player"),
                List.of("  نور 龍 ", "نور 龍"),
                List.of("abcdefghijklmnop", "abcdefghijkl"),
                List.of("abcdefghijk🇳🇴z", "abcdefghijk🇳🇴"),
                List.of("e\u0301".repeat(13), "e\u0301".repeat(12)),
                List.of(family.repeat(13), family.repeat(12)));
        Tab tab = tab(Device.DESKTOP).title("names");
        for (List<String> name : typedAndKept) {
            tab.click(tab.phase().equals("title") ? "start" : "play-again");
            tab.page.evaluate(
                    "while (document.body.dataset.phase === 'battle') document.querySelector('[data-testid=end-turn]').click()");
            tab.get("player-name").focus();
            tab.page.keyboard().insertText(name.get(0));
            tab.click("save");
        }
        tab.title("").click("continue");
        assertThat(leaderNames(tab))
                .isEqualTo(typedAndKept.stream().map(name -> name.get(1)).toList());
    }

    @Test
    void theEnterThatConfirmsAnImeEntryDoesNotSave() {
        Tab tab = naming();
        tab.pointer.send("Input.imeSetComposition", Map.of("text", "りゅう", "selectionStart", 3, "selectionEnd", 3));
        tab.pointer.send(
                "Input.dispatchKeyEvent", Map.of("type", "rawKeyDown", "key", "Enter", "windowsVirtualKeyCode", 13));
        tab.page.keyboard().insertText("龍");
        // Safari's order: the entry ends first, and then comes an Enter with the IME's key code.
        tab.pointer.send(
                "Input.dispatchKeyEvent", Map.of("type", "rawKeyDown", "key", "Enter", "windowsVirtualKeyCode", 229));
        assertThat(leaderNames(tab)).isEmpty();

        assertThat(leaderNames(tab.press("Enter"))).containsExactly("龍");
    }

    @Test
    void aRunEntersOnceAndBelowAnEarlierEqualScore() {
        Tab tab = withFullBoard().resume(lost(700)).click("save").click("save");
        List<String> board = List.of("P800", "P700", "Player", "P600", "P500", "P400", "P300", "P200");
        assertThat(leaderNames(tab)).isEqualTo(board);

        tab.title("").click("continue");
        assertThat(tab.get("save").isDisabled()).isTrue();
        assertThat(leaderNames(tab.click("save"))).isEqualTo(board);
    }

    @Test
    void aScoreBelowTheBestEightIsToldSo() {
        Tab tab = withFullBoard().resume(lost(100)).click("save");
        assertThat(tab.text("game-over")).contains("below the best 8", "kept on this device only");
        assertThat(leaderNames(tab)).hasSize(8).doesNotContain("Player");
        assertThat(tab.get("keep-climbing").isVisible()).isFalse();
    }

    @Test
    void aChampionRunCanKeepClimbingUntilItIsSaved() {
        Tab tab = tab(Device.PHONE).resume(championDown());
        assertThat(heading(tab)).isEqualTo("Champion Down");
        assertThat(tab.text("reward")).contains("You beat a champion. Save the run or keep climbing.");
        tab.pointer.tap(control(ClassicRun.take(0)));
        assertThat(tab.text("final-score"))
                .isEqualTo(String.valueOf(championDown().score() + 1000));
        assertThat(List.of(tab.text("save"), tab.text("play-again"), tab.text("keep-climbing")))
                .containsExactly("Save", "Play Again", "Keep Climbing");

        ClassicRun complete = championDown().after(ClassicRun.take(0));
        tab.pointer.tap(Tab.id("keep-climbing"));
        tab.expectState(complete.after(ClassicRun.KEEP_CLIMBING));
        assertThat(tab.phase()).isEqualTo("battle");
        assertThat(tab.text("battle")).isEqualTo("Battle 6");

        assertThat(tab(Device.PHONE)
                        .resume(complete)
                        .click("save")
                        .get("keep-climbing")
                        .isVisible())
                .isFalse();
    }

    private Tab naming() {
        Tab tab = tab(Device.DESKTOP).resume(lost(40));
        tab.pointer.tap(Tab.id("player-name"));
        return tab;
    }

    private Tab withFullBoard() {
        return tab(Device.DESKTOP)
                .storing(
                        new Leaderboard(ModeName.CLASSIC),
                        IntStream.rangeClosed(1, 8)
                                .mapToObj(i -> new Leader("run" + i, "P" + i * 100, i * 100, 2, 0, false, false))
                                .toList());
    }
}
