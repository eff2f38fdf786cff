package cardclash.browser;

import static org.assertj.core.api.Assertions.assertThat;

import cardclash.core.data.Json;
import cardclash.core.game.Game;
import cardclash.core.pack.PackStack;
import cardclash.store.ModeName;
import cardclash.store.Slot;
import cardclash.store.Vault;
import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Route;
import com.microsoft.playwright.options.ReducedMotion;
import com.microsoft.playwright.options.ServiceWorkerPolicy;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;

/** One player's view of one mode. */
public final class Tab {
    private static final String NO_WEBGL = """
            { const real = HTMLCanvasElement.prototype.getContext;
              HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
                return kind.startsWith('webgl') ? null : real.call(this, kind, ...rest);
              }; }""";

    /** A script for the key, and one for the document, of the run that the page's mode played last. */
    static final String RUN_KEY =
            "('card-clash:' + JSON.parse(localStorage['card-clash:' + document.body.dataset.mode + ':bookmarks']).last)";

    static final String RUN = "JSON.parse(localStorage[" + RUN_KEY + "])";
    static final String STATE = "JSON.stringify(" + RUN + ".state)";

    static final String WORKER = "**/worker.*.js";

    private static final AtomicInteger PREPARED = new AtomicInteger();

    public final Page page;
    public final Pointer pointer;
    /** What fails the test at its end. A test that provokes an error asserts on it and takes it out. */
    public final List<String> faults = new ArrayList<>();

    private final ModeName mode;
    private String site = Chromium.SITE.url();

    Tab(ModeName mode, Device device) {
        this(Chromium.BROWSER, mode, device);
    }

    public Tab(Browser browser, ModeName mode, Device device) {
        this.mode = mode;
        BrowserContext context = browser.newContext(new Browser.NewContextOptions()
                .setViewportSize(device.width(), device.height())
                .setHasTouch(device.touch())
                .setIsMobile(device.touch())
                .setReducedMotion(device.motion() ? ReducedMotion.NO_PREFERENCE : ReducedMotion.REDUCE)
                .setServiceWorkers(device.serviceWorkers() ? ServiceWorkerPolicy.ALLOW : ServiceWorkerPolicy.BLOCK));
        if (!device.webGl()) {
            context.addInitScript(NO_WEBGL);
        }
        watch(context);
        page = context.newPage();
        pointer = new Pointer(page, device.touch());
    }

    private void watch(BrowserContext context) {
        context.onWebError(error -> faults.add("page error: " + error.error()));
        context.onConsoleMessage(message -> {
            if (message.type().equals("error")) {
                faults.add("console error: " + message.text());
            }
        });
        context.onRequest(request -> {
            if (request.url().startsWith("http") && !request.url().startsWith(site)) {
                faults.add("request outside the site: " + request.url());
            }
        });
        context.onResponse(response -> {
            if (response.status() >= 400) {
                faults.add(response.status() + ": " + response.url());
            }
        });
    }

    /** Visits a server of the test's own in place of the shared one. */
    public Tab at(String url) {
        site = url;
        return this;
    }

    /** Runs a script before the page's own, at every load. */
    Tab before(String script) {
        page.addInitScript(script);
        return this;
    }

    /** Runs a script in each of the coach's workers, before the worker's own. */
    Tab beforeWorker(String script) {
        page.context()
                .route(
                        WORKER,
                        route -> route.fulfill(new Route.FulfillOptions()
                                .setContentType("text/javascript")
                                .setBody(script + ";\n" + route.fetch().text())));
        return this;
    }

    /** Puts a document in storage before the first load only, so that a reload finds what the game left. */
    <T> Tab storing(Slot<T> slot, T value) {
        return storing(slot.name(), slot.encode(value).toString());
    }

    Tab storing(String name, String text) {
        return before("""
                { const key = %s;
                  if (location.host && !sessionStorage[key]) localStorage[key] = sessionStorage[key] = %s; }""".formatted(Json.of(Vault.PREFIX + name), Json.of(text)));
    }

    /** Opens the title screen. An empty seed leaves the choice to the game. */
    Tab title(String seed) {
        page.navigate(site + "?mode=" + mode.id() + "&seed=" + URLEncoder.encode(seed, StandardCharsets.UTF_8));
        until("document.querySelector('[data-testid=start]')");
        return this;
    }

    Tab start(String seed) {
        return title(seed).click("start");
    }

    /** Continues a game that was prepared on the JVM. */
    Tab resume(Game<?> game) {
        return storing(mode.id() + ":run", asRun(game)).title("").click("continue");
    }

    /** Like {@link #resume} for a tab that is already open, and much quicker than a new tab. */
    Tab replace(Game<?> game) {
        page.evaluate(
                "([key, text]) => localStorage[key] = text", List.of(Vault.PREFIX + mode.id() + ":run", asRun(game)));
        return title("").click("continue");
    }

    /** In format 1, which asks for nothing but the game. The page migrates it as it loads. */
    public static String asRun(Game<?> game) {
        PackStack packs = game.mode().ruleset().packs();
        // Format 1 knows only the first edition.
        Json document = packs.edition() == 1
                ? Json.object().put("format", 1)
                : Json.object()
                        .put("format", 2)
                        .put("mode", game.mode().id())
                        .put("edition", packs.edition())
                        .putUnlessZero("tier", packs.challenge().tier())
                        .put("finished", game.over())
                        .put("score", game.score())
                        .put("stage", game.stage())
                        .put("deck", "")
                        .put("log", Json.array());
        return document.put("id", "prepared" + PREPARED.incrementAndGet())
                .put("seed", "prepared")
                .put("moves", 1)
                .put("entered", false)
                .put("state", game.save())
                .toString();
    }

    /** The saved game, to compare with {@code game.save().toString()}. */
    String state() {
        return run().get("state").toString();
    }

    Json run() {
        return stored(stored(mode.id() + ":bookmarks").get("last").asText(100));
    }

    Json stored(String name) {
        return Json.parse((String) page.evaluate("key => localStorage.getItem(key)", Vault.PREFIX + name));
    }

    Tab expectState(Game<?> game) {
        assertThat(state()).as("the saved game").isEqualTo(game.save().toString());
        return this;
    }

    String phase() {
        return (String) page.evaluate("document.body.dataset.phase");
    }

    /** A selector for a test id, or for test ids nested in one another. */
    public static String id(String... ids) {
        return "[data-testid=" + String.join("] [data-testid=", ids) + "]";
    }

    Locator get(String... ids) {
        return page.locator(id(ids));
    }

    /** An element's text, with its white space tidied. */
    String text(String... ids) {
        return get(ids).textContent().replaceAll("[\\s\\u00A0]+", " ").strip();
    }

    /** A scripted click, which is quick and never taken for a double tap. {@link #pointer} makes real ones. */
    Tab click(String... ids) {
        page.evaluate("selector => document.querySelector(selector).click()", id(ids));
        return loaded();
    }

    /** Waits for a dialog's panel, which may still be on its way. */
    Tab loaded() {
        until("!document.querySelector('body.waiting, dialog [aria-busy]')");
        return this;
    }

    Tab press(String... keys) {
        for (String key : keys) {
            page.keyboard().press(key);
        }
        return this;
    }

    /** Presses Tab until the element has the focus. */
    Tab tabTo(String selector) {
        for (int i = 0; i < 60; i++) {
            press("Tab");
            if (is("document.activeElement.matches(" + Json.of(selector) + ")")) {
                return this;
            }
        }
        throw new AssertionError("Tab never reaches " + selector);
    }

    boolean is(String expression) {
        return (Boolean) page.evaluate("!!(" + expression + ")");
    }

    void until(String expression) {
        page.waitForFunction("() => !!(" + expression + ")");
    }

    /** Runs a script that gives a list of texts. */
    public List<String> list(String script, Object argument) {
        return ((List<?>) page.evaluate(script, argument))
                .stream().map(String::valueOf).toList();
    }
}
