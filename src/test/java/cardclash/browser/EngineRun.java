package cardclash.browser;

import static org.assertj.core.api.Assertions.assertThat;

import cardclash.core.data.Json;
import cardclash.site.SiteServer;
import cardclash.store.ModeName;
import cardclash.store.Vault;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;

/** One seeded run by real clicks, from the title to a saved score, with the server stopped on the way. */
final class EngineRun {
    private static final int OFFLINE_AT = 7;
    private static final int MOST_CLICKS = 5000;
    private static final int LONGER_THAN_A_DOUBLE_TAP = 270;
    /** Gives nothing while the control is covered or still on its way in. */
    private static final String AIM = """
            (e => { if (!e || document.getAnimations().some(a => a.playState === 'running' && a.effect.target.contains(e)
                  && a.effect.getTiming().iterations === 1)) return '';
              e.scrollIntoView({block: 'nearest', inline: 'nearest', behavior: 'instant'});
              const r = e.getBoundingClientRect(), x = r.x + r.width / 2 | 0, y = r.y + r.height / 2 | 0;
              return e.contains(document.elementFromPoint(x, y)) ? x + ' ' + y : ''; })""";

    private final Engine engine;
    private final ModeName mode;
    private final SiteServer server;
    private final Path pictures;
    private final String url;
    private final Set<String> pictured = new HashSet<>();

    EngineRun(Engine engine, ModeName mode, SiteServer server, Path pictures) {
        this.engine = engine;
        this.mode = mode;
        this.server = server;
        this.pictures = pictures;
        url = server.url() + "?seed=engines&mode=" + mode.id();
    }

    /** Returns the saved game after each click. */
    List<String> play() throws IOException {
        List<String> states = new ArrayList<>();
        Random dice = new Random(1);
        engine.resize(1366, 800);
        engine.open(url);
        picture();
        click(element("start"));
        while (!picture().equals("over")) {
            assertThat(states.size()).as("clicks without an end").isLessThan(MOST_CLICKS);
            int usable = Integer.parseInt(engine.evaluate(Controls.USABLE + ".length"));
            click(Controls.USABLE + "[" + dice.nextInt(usable) + "]");
            states.add(state());
            if (states.size() == OFFLINE_AT) continueOffline();
        }
        click(element("player-name"));
        engine.type("zoe");
        click(element("save"));
        until(element("save") + ".disabled");
        reload();
        assertThat(engine.evaluate("localStorage['" + Vault.PREFIX + mode.id() + ":leaders']"))
                .as("the leaders after a reload")
                .contains("zoe");
        expectNoFaults();
        return states;
    }

    private void continueOffline() {
        String before = state();
        until("navigator.serviceWorker.controller?.state === 'activated'");
        server.close();
        reload();
        click(element("continue"));
        assertThat(state()).as("the continued game").isEqualTo(before);
    }

    private void reload() {
        expectNoFaults();
        engine.open(url);
        settle();
    }

    private void expectNoFaults() {
        assertThat(engine.evaluate("faults.join('; ')"))
                .as("errors in the page")
                .isEmpty();
    }

    private String state() {
        return Json.parse(engine.evaluate("localStorage[" + Tab.RUN_KEY + "]"))
                .get("state")
                .toString();
    }

    private static String element(String testId) {
        return "document.querySelector('" + Tab.id(testId) + "')";
    }

    private void click(String element) {
        String[] spot = {""};
        Drivers.await(element + " to stand still within reach", () -> {
            String before = spot[0];
            Drivers.pause(LONGER_THAN_A_DOUBLE_TAP / 2);
            spot[0] = engine.evaluate(AIM + "(" + element + ")");
            return !before.isEmpty() && before.equals(spot[0]);
        });
        int clicks = Integer.parseInt(engine.evaluate("clicks"));
        String[] xy = spot[0].split(" ", -1);
        engine.click(Integer.parseInt(xy[0]), Integer.parseInt(xy[1]));
        until("clicks > " + clicks);
        settle();
    }

    /** A hand closes up a frame after a play, and a busy machine can draw none for longer than the aim waits. */
    private void settle() {
        until(Controls.SETTLED);
        engine.evaluate(
                "(window.drawn = false, requestAnimationFrame(() => requestAnimationFrame(() => drawn = true)))");
        until("drawn");
    }

    private void until(String condition) {
        Drivers.await(condition, () -> engine.evaluate("!!(" + condition + ")").equals("true"));
    }

    /** Gives the phase, and pictures it narrow and wide when it is new. */
    private String picture() throws IOException {
        settle();
        String phase = engine.evaluate("document.body.dataset.phase");
        if (pictured.add(phase)) {
            picture(phase + "-narrow", 390, 844);
            picture(phase + "-wide", 1366, 800);
        }
        return phase;
    }

    private void picture(String name, int width, int height) throws IOException {
        engine.resize(width, height);
        Drivers.pause(600);
        Files.write(pictures.resolve(mode.id() + "-" + name + ".png"), engine.screenshot());
    }
}
