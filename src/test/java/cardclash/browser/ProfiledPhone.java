package cardclash.browser;

import cardclash.core.game.Game;
import cardclash.store.ModeName;
import cardclash.store.Vault;
import com.google.gson.Gson;
import com.google.gson.JsonObject;
import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.CDPSession;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.ReducedMotion;
import java.util.List;
import java.util.Map;

/** A new phone with an empty cache, and the DevTools switches that slow it down. */
final class ProfiledPhone implements AutoCloseable {
    private static final int BYTES_A_SECOND = 1_600_000 / 8;

    Page page;
    private CDPSession devTools;
    private final BrowserContext context;
    private final String site;
    private final ModeName mode;

    ProfiledPhone(Browser browser, String site, ModeName mode) {
        this.site = site;
        this.mode = mode;
        context = browser.newContext(new Browser.NewContextOptions()
                .setViewportSize(390, 844)
                .setDeviceScaleFactor(3)
                .setHasTouch(true)
                .setIsMobile(true)
                .setReducedMotion(ReducedMotion.NO_PREFERENCE));
        openTab();
    }

    /** Not for timing a load, since storing a setting ahead of the page would hold up its loader. */
    ProfiledPhone withBackdrop(String setting) {
        page.addInitScript("if (location.host) localStorage['card-clash:settings'] = '{\"format\":1,\"backdrop\":\""
                + setting + "\"}'");
        return this;
    }

    /** Closes the tab, and opens a blank one at full speed. What the site stored is kept. */
    void replaceTab() {
        page.close();
        openTab();
    }

    /** Fetches the worker's script, and leaves a blank tab to run it in. */
    String workerScript() {
        open();
        String script = (String) page.evaluate("async () => (await fetch(cardClash.files['worker.js'])).text()");
        replaceTab();
        return script;
    }

    private void openTab() {
        page = context.newPage();
        devTools = context.newCDPSession(page);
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

    /**
     * Acts, and returns the rest of the first console message that starts so. Any other wait has Playwright run its own
     * script on the page's thread.
     */
    String untouchedUntil(String start, Runnable action) {
        return page.waitForConsoleMessage(
                        new Page.WaitForConsoleMessageOptions()
                                .setPredicate(message -> message.text().startsWith(start)),
                        action)
                .text()
                .substring(start.length());
    }

    void navigate() {
        page.navigate(site + "?seed=benchmark&mode=" + mode.id());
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
        context.close();
    }
}
