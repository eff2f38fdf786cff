package cardclash.browser;

import static org.assertj.core.api.Assertions.assertThat;

import cardclash.Books;
import cardclash.Modes;
import cardclash.auto.run.Actions;
import cardclash.bots.coach.Blunders;
import cardclash.bots.coach.Hint;
import cardclash.browser.gallery.Audit;
import cardclash.classic.run.ClassicRun;
import cardclash.core.data.Json;
import cardclash.core.game.Game;
import cardclash.core.game.GameContract;
import cardclash.core.game.Replay;
import cardclash.core.game.Seeds;
import cardclash.core.playbook.StudyBook;
import cardclash.forge.run.ForgeRun;
import cardclash.forge.run.Preview;
import cardclash.store.ModeName;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class HintIT extends ClassicBrowserTest {
    private static final String ANSWERED = "!document.body.textContent.includes('Thinking…')";
    private static final String MARKED = "[data-hinted]";

    static List<ModeName> modes() {
        return ModeName.ALL;
    }

    private static Tab ask(Tab tab, String id) {
        tab.click(id).until(ANSWERED);
        return tab;
    }

    @Test
    void aHintPointsAtItsCardChangesNothingAndGoesWithTheNextMove() {
        ClassicRun run = cardclash.classic.Scenario.battle(1)
                .hand("strike", "guard")
                .energy(1)
                .hp(4)
                .run;
        Tab tab = tab(Device.DESKTOP).resume(run);
        tab.press("h").until(ANSWERED);
        assertThat(tab.text("status")).matches("Play Guard: you take \\d+ instead of \\d+\\.");
        assertThat(tab.page.locator(MARKED).getAttribute("data-card")).isEqualTo("guard");
        tab.expectState(run).press("1");
        assertThat(tab.page.locator(MARKED).count()).isZero();
    }

    @Test
    void askingAgainRepeatsTheAnswerWithoutThinking() {
        Tab tab = ask(tab(Device.PHONE).resume(battle()), "hint");
        String answer = tab.text("status");
        Object atOnce = tab.page.evaluate(
                "([hint, status]) => (document.querySelector(hint).click(), document.querySelector(status).textContent)",
                List.of(Tab.id("hint"), Tab.id("status")));
        // The added space makes a screen reader say it again.
        assertThat(atOnce).isEqualTo(answer + "\u00A0");
        assertThat(tab.page.locator(MARKED).count()).isOne();
    }

    @Test
    void aMoveMadeWhileTheCoachThinksDropsTheHint() {
        Tab tab = tab(Device.PHONE).resume(battle());
        // The first hint loads the coach, and a new turn makes it think again.
        ask(tab, "hint").click("end-turn");
        tab.page.evaluate(
                "all => all.forEach(one => document.querySelector(one).click())",
                List.of(Tab.id("hint"), Tab.id("card")));
        String status = tab.text("status");
        tab.page.waitForTimeout(500);
        assertThat(tab.text("status")).isEqualTo(status).doesNotContain("Thinking");
        assertThat(tab.page.locator(MARKED).count()).isZero();
    }

    @Test
    void aRunThatTookAHintAtItsRewardIsMarkedOnTheLeaderboardAfterAReload() {
        Tab tab = ask(tab(Device.sized(320, 568)).resume(championDown()), "reward-hint");
        assertThat(tab.page.locator("dialog [data-notice=hint]").count()).isOne();
        assertThat(Accessibility.faults(tab, "reward with a hint")).isEmpty();
        tab.title("").click("continue").click("option").click("save");
        assertThat(tab.text("game-over", "leader")).contains("with hints");

        tab.replace(lost(5)).click("hint").click("save");
        assertThat(tab.get("game-over", "leader").last().textContent()).doesNotContain("with hints");
    }

    /** With all the time that it wants, and with none. */
    @ParameterizedTest
    @ValueSource(ints = {0, 1000})
    void aFreeCardThatKillsIsAdvised(int millisPerReading) {
        ForgeRun run = Replay.decode(Blunders.FREE_KILL).play(Modes.FIRST_FORGE, Blunders.FREE_KILL_MOVES);
        Tab tab = tab(ModeName.FORGE, Device.PHONE)
                .beforeWorker("{ let now = 0; performance.now = () => now += " + millisPerReading + "; }")
                .resume(run);
        assertThat(ask(tab, "hint").text("status")).startsWith("Play ");
        takeHint(tab);
        assertThat(Preview.of(Modes.FIRST_FORGE.load(Json.parse(tab.state()))).kills())
                .hasSize(1);
    }

    static Stream<Arguments> books() {
        return Stream.of(
                Arguments.of(ModeName.CLASSIC, Books.CLASSIC),
                Arguments.of(ModeName.FORGE, Books.FORGE),
                Arguments.of(ModeName.AUTO, Books.AUTO));
    }

    /** The worker's clock stands still, so that it finishes however slow the machine is. */
    @ParameterizedTest
    @MethodSource("books")
    <G extends Game<G>> void theOutlineLeadsThroughEveryTapOfTheLiveGamesHint(ModeName mode, StudyBook<G> book) {
        Tab tab = tab(mode, Device.PHONE)
                .beforeWorker("performance.now = () => 0")
                .start("coach");
        G game = book.mode().start(Seeds.of("coach"));
        for (int move = 0; move < 24 && !game.over(); move++) {
            Hint<G> hint = new Hint<>(Books.evaluation(book), game);
            boolean inDialog = tab.get("reward-hint").count() > 0;
            ask(tab, inDialog ? "reward-hint" : "hint");
            assertThat(tab.page
                            .locator(inDialog ? "[data-notice=hint]" : Tab.id("status"))
                            .textContent())
                    .contains(hint.words());
            takeHint(tab);
            game = reached(tab, mode, game, hint.action());
        }
    }

    /** The game after the move that the page made. Of cards that read the same, it may have taken any. */
    private static <G extends Game<G>> G reached(Tab tab, ModeName mode, G game, int advised) {
        boolean fightsItself = mode.equals(ModeName.AUTO);
        if (fightsItself) tab.until("document.body.dataset.phase !== 'battle'");
        String state = tab.state();
        return GameContract.legal(game).stream()
                .filter(action -> game.describe(action).equals(game.describe(advised)))
                .map(game::after)
                .map(next -> fightsItself && next.phaseId().equals("battle") ? next.after(Actions.PROCEED) : next)
                .map(next -> next.phaseId().equals("summary")
                        ? next.after(GameContract.legal(next).get(0))
                        : next)
                .filter(next -> next.save().toString().equals(state))
                .findFirst()
                .orElseThrow(() -> new AssertionError("The outline did not lead to " + game.describe(advised)));
    }

    private static void takeHint(Tab tab) {
        String before = tab.state();
        for (int taps = 0; before.equals(tab.state()); taps++) {
            assertThat(taps).as(tab.text("status")).isLessThan(3);
            assertThat(tab.page.locator(MARKED).count()).as(tab.text("status")).isOne();
            tab.page.locator(MARKED).dispatchEvent("click");
        }
    }

    @ParameterizedTest
    @MethodSource("modes")
    void hintsFitTheSmallestPhoneAndPointAtAUsableControl(ModeName mode) {
        Tab tab = tab(mode, Device.sized(320, 568)).start("coach");
        for (int move = 0; move < 4; move++) {
            ask(tab, "hint");
            assertThat(Audit.layout(tab)).isEmpty();
            assertThat(tab.is("document.querySelector('[data-hinted][data-action]:not([aria-disabled])')"))
                    .as(tab.text("status"))
                    .isTrue();
            tab.page.locator(MARKED).dispatchEvent("click");
        }
        assertThat(tab.run().get("hinted").asBoolean()).isTrue();
    }
}
