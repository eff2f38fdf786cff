package cardclash.browser;

import static org.assertj.core.api.Assertions.assertThat;

import cardclash.Modes;
import cardclash.bots.RandomBot;
import cardclash.classic.run.ClassicRun;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class ContractIT extends ClassicBrowserTest {
    @Test
    void randomClickingEndsTheRunAndThePageKeepsItsRules() {
        List<String> phases = new ArrayList<>();
        for (Device device : List.of(Device.DESKTOP, Device.PHONE, Device.PHONE.withMotion())) {
            Tab tab = tab(device).title("monkey " + device.motion());
            assertThat(tab.page.locator("body").getAttribute("data-mode")).isEqualTo("classic");
            phases.addAll(Monkey.play(tab, device.width()));
        }
        assertThat(phases).containsOnly("title", "battle", "reward", "over");
    }

    @Test
    void animationNeverDelaysTheNextMove() {
        Tab tab = tab(Device.DESKTOP.withMotion()).resume(battle());
        // Frozen, the animations are still in flight however slowly the test runs.
        tab.page.evaluate(
                "() => { const real = Element.prototype.animate; Element.prototype.animate = function (...all) { const a = real.apply(this, all); if (this.closest('.fx')) a.pause(); return a; }; }");
        tab.press("1").until("document.querySelector('.fx .card')");
        assertThat(tab.page.locator(".fx .card").count()).isOne();
        assertThat(tab.get("card").count()).isEqualTo(4);
        assertThat(tab.text("enemy", "hp")).isEqualTo("44/50");
        assertThat(tab.is("document.body.hasAttribute('data-busy')")).isFalse();

        tab.pointer.tapEarly(tab.pointer.spot(control(0)));
        tab.press("Enter", "Enter")
                .expectState(
                        battle().after(0).after(0).after(ClassicRun.END_TURN).after(ClassicRun.END_TURN));
    }

    @Test
    void reducedMotionLeavesNothingMoving() {
        Tab tab = tab(Device.DESKTOP).title("still");
        List<String> moving = tab.list(
                """
                controls => ['[data-testid=start]', ...controls].flatMap(control => {
                  const before = document.getAnimations();
                  document.querySelector(control).click();
                  return [...before, ...document.getAnimations()].filter(a => a.playState === 'running')
                    .map(a => (a.animationName || a.transitionProperty) + ' on ' + a.effect.target.className);
                })""",
                Script.of(Modes.CLASSIC, "still", new RandomBot<>(1)).moves().stream()
                        .map(ClassicBrowserTest::control)
                        .toList());
        assertThat(moving).isEmpty();
        assertThat(tab.phase()).isEqualTo("over");
    }
}
