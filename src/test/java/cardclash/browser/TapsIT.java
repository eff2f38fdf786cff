package cardclash.browser;

import static org.assertj.core.api.Assertions.assertThat;

import cardclash.classic.Scenario;
import cardclash.classic.run.ClassicRun;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class TapsIT extends ClassicBrowserTest {
    @ParameterizedTest
    @MethodSource("mouseAndTouch")
    void aDoubleTapOnACardOrEndTurnActsOnce(Device device) {
        ClassicRun game = battle();
        Tab tab = tab(device).resume(game);
        for (int action : List.of(ClassicRun.play(1), ClassicRun.END_TURN)) {
            tab.pointer.doubleTap(control(action));
            game = game.after(action);
            tab.expectState(game);
        }

        Pointer.Spot endTurn = tab.pointer.spot(Tab.id("end-turn"));
        tab.pointer.tap(endTurn);
        tab.pointer.tapAgain(endTurn, 260);
        game = game.after(ClassicRun.END_TURN).after(ClassicRun.END_TURN);
        tab.expectState(game);

        Pointer.Spot card = tab.pointer.spot(control(0));
        tab.pointer.tap(endTurn);
        tab.pointer.tapAgain(card, 100);
        tab.expectState(game.after(ClassicRun.END_TURN).after(0));
    }

    @ParameterizedTest
    @MethodSource("mouseAndTouch")
    void aDoubleTapOnARewardOrSaveReachesNothingBeneath(Device device) {
        Tab tab = tab(device).resume(championDown());
        countClicks(tab);
        tab.pointer.doubleTap(control(ClassicRun.take(2)));
        tab.expectState(championDown().after(ClassicRun.take(2)));
        assertThat(tab.page.evaluate("clicks")).isEqualTo(1);
        assertThat(tab.is("document.activeElement.matches('input')")).isFalse();

        tab.pointer.doubleTap(Tab.id("save"));
        assertThat(leaderNames(tab)).containsExactly("Player");
        assertThat(tab.phase()).isEqualTo("over");
        assertThat(tab.page.evaluate("clicks")).isEqualTo(2);
    }

    @ParameterizedTest
    @MethodSource("mouseAndTouch")
    void aDoubleTapOnTheKillingCardTakesNoRewardAndOneOnARewardPlaysNoCard(Device device) {
        ClassicRun game = Scenario.battle(1)
                .hand("guard", "strike", "guard")
                .drawPile("strike", "strike")
                .enemyHp(1)
                .run;
        Tab tab = tab(device).resume(game);
        countClicks(tab);
        tab.pointer.doubleTap(control(1));
        tab.expectState(game.after(1));
        tab.pointer.doubleTap(control(ClassicRun.take(2)));
        tab.expectState(game.after(1).after(ClassicRun.take(2)));
        assertThat(tab.page.evaluate("clicks")).isEqualTo(2);
    }

    @ParameterizedTest
    @MethodSource("mouseAndTouch")
    void aSwipeAlongTheHandPlaysNothing(Device device) {
        Tab tab = tab(device).resume(battle());
        tab.pointer.swipe(tab.pointer.spot(control(1)), -30);
        tab.pointer.swipe(tab.pointer.spot(control(2)), -140);
        tab.expectState(battle());

        tab.pointer.tap(control(1));
        tab.expectState(battle().after(1));
    }

    @Test
    void aFingerMakesItsMoveWithoutWaitingForAFrame() {
        Tab tab = tab(Device.PHONE.withMotion()).resume(battle());
        tab.page.evaluate("() => { window.requestAnimationFrame = () => 0; }");

        tab.pointer.tap(Tab.id("end-turn"));

        tab.expectState(battle().after(ClassicRun.END_TURN));
    }

    @Test
    void onlyAScrollThatAFingerBeganLeavesTheNextTouchToTheBrowser() {
        Tab tab = tab(Device.PHONE).resume(battle());
        // The hand is still scrolling as each finger lands.
        tab.page.evaluate("""
                () => { window.byBrowser = [];
                  addEventListener('pointerdown', e => document.querySelector('.hand').dispatchEvent(
                    Object.defineProperty(new Event('scroll'), 'timeStamp', {value: e.timeStamp})));
                  addEventListener('touchend', e => byBrowser.push(!e.defaultPrevented)); }""");
        tab.pointer.tap(Tab.id("end-turn"));
        tab.pointer.swipe(tab.pointer.spot(control(2)), -140);
        tab.pointer.tap(Tab.id("end-turn"));
        tab.pointer.tap(Tab.id("end-turn"));
        assertThat(tab.page.evaluate("byBrowser")).isEqualTo(List.of(false, true, true, false));
    }

    @Test
    void aFingerMakesItsMoveOnceWithAnimationOn() {
        Tab tab = tab(Device.PHONE.withMotion()).resume(battle());
        countClicks(tab);
        tab.pointer.doubleTap(Tab.id("end-turn"));
        tab.until(Controls.SETTLED);
        tab.expectState(battle().after(ClassicRun.END_TURN));
        assertThat(tab.page.evaluate("clicks")).isEqualTo(1);
    }

    /** Counts the clicks that get past the guard, whatever they land on. */
    private static void countClicks(Tab tab) {
        tab.page.evaluate("window.clicks = 0; document.addEventListener('click', () => clicks++, true)");
    }
}
