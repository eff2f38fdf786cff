package cardclash.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Route;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class BackdropIT extends ClassicBrowserTest {
    private static final String SHOWN = "document.querySelector('#backdrop canvas.ready')";

    @Test
    void theBackdropComesAfterTheGameAndPlayOutlivesItsContext() {
        Tab tab = tab(Device.PHONE.withWebGl()).before("""
                window.draws = 0;
                for (const name of ['drawArrays', 'drawElements', 'drawArraysInstanced', 'drawElementsInstanced']) {
                  const real = WebGL2RenderingContext.prototype[name];
                  WebGL2RenderingContext.prototype[name] = function (...all) { draws++; return real.apply(this, all); };
                }""");
        List<Route> held = new ArrayList<>();
        tab.page.route("**/backdrop.*.js", held::add);
        tab.resume(battle()).page.waitForCondition(() -> !held.isEmpty());
        tab.press("1").expectState(battle().after(0));

        held.get(0).resume();
        tab.until(SHOWN + " && draws > 0");

        tab.page.evaluate("() => { (window.gpu = " + SHOWN
                + ".getContext('webgl2').getExtension('WEBGL_lose_context')).loseContext(); }");
        tab.until("!" + SHOWN);
        tab.press("1").expectState(battle().after(0).after(0));

        tab.page.evaluate("draws = 0; gpu.restoreContext()");
        tab.until(SHOWN + " && draws > 0");
    }

    @Test
    void theBackdropKeepsToItsBudgetAndRestsWhileHidden() {
        Tab tab = drawing("moving");
        assertThat(tab.page.evaluate("drawn.most")).isIn(1, 2, 3, 4, 5);
        assertThat(tab.is(SHOWN + ".width <= innerWidth * 1.5")).isTrue();
        assertThat(framesAfterAPulse(tab)).isPositive();
        tab.page.evaluate(Draws.HIDE_PAGE);
        assertThat(framesAfterAPulse(tab)).isZero();
    }

    @Test
    void aStillBackdropDrawsNoFurtherFrames() {
        assertThat(framesAfterAPulse(drawing("still"))).isZero();
    }

    @Test
    void withoutWebGlPlayGoesOnOverTheCssBackdrop() {
        Tab tab = tab(Device.PHONE.withMotion().withWebGl())
                .before("HTMLCanvasElement.prototype.getContext = () => { window.asked = true; return null; }")
                .resume(battle());
        tab.until("window.asked");
        tab.press("1").expectState(battle().after(0));
        assertThat(tab.page.locator("#backdrop canvas").count()).isZero();
        assertThat(tab.is("getComputedStyle(document.getElementById('backdrop')).backgroundImage.includes('gradient')"))
                .isTrue();
    }

    private Tab drawing(String setting) {
        Tab tab = tab(Device.PHONE.withMotion().withWebGl())
                .before(Draws.COUNT + " devicePixelRatio = 3;")
                .storing("settings", "{\"format\":1,\"backdrop\":\"" + setting + "\"}")
                .resume(battle());
        tab.until(SHOWN + " && drawn.frames > 0");
        return tab;
    }

    private static int framesAfterAPulse(Tab tab) {
        return (Integer) tab.page.evaluate("""
                async () => { const scene = await cardClash.load('backdrop'), from = drawn.frames;
                  scene.pulse(0xff4040);
                  for (let i = 0; i < 10; i++) await new Promise(requestAnimationFrame);
                  return drawn.frames - from; }""");
    }
}
