package cardclash.browser;

import cardclash.site.SiteServer;
import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.Playwright;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The one browser and the one server that all browser tests share. */
public final class Chromium {
    public static final Path DIST = Path.of("target", "dist");
    static final SiteServer SITE = serve(DIST);
    public static final Browser BROWSER = launch();

    private Chromium() {}

    /** A further server. */
    public static SiteServer serve(Path dist) {
        try {
            return SiteServer.start(dist, "/games/card-clash/");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** A further browser, with more switches. */
    public static Browser launch(String... switches) {
        Playwright playwright = Playwright.create(
                new Playwright.CreateOptions().setEnv(Map.of("PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD", "1")));
        Runtime.getRuntime().addShutdownHook(new Thread(playwright::close));
        return playwright
                .chromium()
                .launch(new BrowserType.LaunchOptions()
                        .setExecutablePath(executable())
                        .setArgs(Stream.concat(
                                        Stream.of(switches),
                                        Stream.of(
                                                "--disable-background-networking",
                                                "--disable-component-update",
                                                "--disable-sync",
                                                "--no-pings",
                                                "--no-proxy-server",
                                                "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost"))
                                .toList()));
    }

    private static Path executable() {
        String chosen = System.getenv().getOrDefault("CHROME_BIN", "");
        if (!chosen.isEmpty()) {
            return Path.of(chosen);
        }
        for (String folder : System.getenv().getOrDefault("PATH", "").split(File.pathSeparator, -1)) {
            for (String name : List.of(
                    "chromium",
                    "chromium-browser",
                    "google-chrome",
                    "google-chrome-stable",
                    "chromium-headless-shell")) {
                if (Files.isExecutable(Path.of(folder, name))) {
                    return Path.of(folder, name);
                }
            }
        }
        throw new IllegalStateException(
                "No Chromium on PATH. Set CHROME_BIN, or run scripts/test, which installs one.");
    }
}
