package cardclash.browser;

import cardclash.core.game.Game;
import cardclash.store.ModeName;
import cardclash.store.Vault;
import com.google.gson.Gson;
import com.google.gson.JsonObject;
import com.microsoft.playwright.Browser;
import com.microsoft.playwright.CDPSession;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.ReducedMotion;
import java.util.List;
import java.util.Map;

/** A new phone with an empty cache, and the DevTools switches that slow it down. */
final class ProfiledPhone implements AutoCloseable {
    private static final int BYTES_A_SECOND = 1_600_000 / 8;

    final Page page;
    private final CDPSession devTools;
    private final ModeName mode;

    ProfiledPhone(ModeName mode, String backdrop) {
        this(Chromium.BROWSER, mode, backdrop);
    }

    ProfiledPhone(Browser browser, ModeName mode, String backdrop) {
        this(browser, mode);
        page.addInitScript("if (location.host) localStorage['card-clash:settings'] = '{\"format\":1,\"backdrop\":\""
                + backdrop + "\"}'");
    }

    /** A first visit. Storing a setting ahead of the page would hold up its loader. */
    ProfiledPhone(Browser browser, ModeName mode) {
        this.mode = mode;
        page = browser.newPage(new Browser.NewPageOptions()
                .setViewportSize(390, 844)
                .setDeviceScaleFactor(3)
                .setHasTouch(true)
                .setIsMobile(true)
                .setReducedMotion(ReducedMotion.NO_PREFERENCE));
        devTools = page.context().newCDPSession(page);
    }

    void slowNetwork() {
        send("Network.enable", Map.of());
        send(
                "Network.emulateNetworkConditions",
                Map.of(
                        "offline",
                        false,
                        "latency",
                        150,
                        "downloadThroughput",
                        BYTES_A_SECOND,
                        "uploadThroughput",
                        BYTES_A_SECOND));
    }

    void slowCpu() {
        send("Emulation.setCPUThrottlingRate", Map.of("rate", 4));
    }

    void open() {
        navigate();
        page.waitForSelector(Tab.id("start"));
    }

    /** Waits for a console message, since any other wait has Playwright run its own script on the page's thread. */
    void openUntouchedUntil(String logged) {
        page.waitForConsoleMessage(
                new Page.WaitForConsoleMessageOptions()
                        .setPredicate(message -> message.text().equals(logged)),
                this::navigate);
    }

    private void navigate() {
        page.navigate(Chromium.SITE.url() + "?seed=benchmark&mode=" + mode.id());
    }

    void startRun() {
        open();
        page.evaluate("document.querySelector('[data-testid=start]').click()");
        settle();
    }

    /** Continues a game that was prepared on the JVM, in a page that has run nothing yet. */
    void resume(Game<?> game) {
        page.evaluate(
                "([key, text]) => localStorage.setItem(key, text)",
                List.of(Vault.PREFIX + mode.id() + ":run", Tab.asRun(game)));
        open();
        page.evaluate("document.querySelector('[data-testid=continue]').click()");
        settle();
    }

    void settle() {
        page.waitForFunction("() => " + Controls.SETTLED);
    }

    double number(String expression) {
        return ((Number) page.evaluate(expression)).doubleValue();
    }

    JsonObject send(String method, Map<String, ?> parameters) {
        return devTools.send(method, new Gson().toJsonTree(parameters).getAsJsonObject());
    }

    @Override
    public void close() {
        page.close();
    }
}
