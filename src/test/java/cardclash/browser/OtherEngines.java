package cardclash.browser;

import static org.assertj.core.api.Assertions.assertThat;

import cardclash.site.SiteServer;
import cardclash.store.ModeName;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;

/** Plays the same run in Chromium, Firefox and WebKit, and compares the saves. See docs/developers/site.md. */
public final class OtherEngines {
    private static final Path OUT = Path.of("target", "engines");
    /** Classic WebDriver can run nothing before a page's own scripts, so a copy of the site loads this first. */
    private static final String WATCH = """
            window.faults = []; window.clicks = 0;
            // A moving scene would take every core of a machine with no GPU.
            localStorage['card-clash:settings'] ??= '{"format":1,"backdrop":"still"}';
            addEventListener('click', e => clicks += e.isTrusted, true);
            addEventListener('error', e => faults.push(e.message || 'Could not load ' + (e.target.src || e.target.href)), true);
            addEventListener('unhandledrejection', e => faults.push(String(e.reason)));
            addEventListener('securitypolicyviolation', e => faults.push('Blocked: ' + e.violatedDirective));
            console.error = (...all) => faults.push(all.join(' '));
            """;

    private interface Launcher {
        Engine launch(Path home, int sitePort) throws IOException;
    }

    private OtherEngines() {}

    public static void main(String[] args) throws InterruptedException {
        boolean same = true;
        try {
            Path site = watchedSite();
            for (ModeName mode : Controls.modes(args)) same &= compare(mode, site);
            System.out.println("Screenshots are in " + OUT);
        } catch (IOException | ExecutionException | IllegalArgumentException e) {
            System.err.println(e);
            same = false;
        }
        System.exit(same ? 0 : 1);
    }

    private static boolean compare(ModeName mode, Path site) throws InterruptedException, ExecutionException {
        ExecutorService pool = Executors.newCachedThreadPool();
        Future<List<String>> chromium = pool.submit(run("chromium", (home, port) -> new ChromiumEngine(), mode, site));
        Future<List<String>> firefox = pool.submit(run("firefox", FirefoxEngine::new, mode, site));
        Future<List<String>> webKit = pool.submit(run("webkit", (home, port) -> new WebKitEngine(home), mode, site));
        pool.shutdown();
        boolean firefoxAgrees = agrees("firefox", firefox, chromium.get());
        return agrees("webkit", webKit, chromium.get()) && firefoxAgrees;
    }

    private static boolean agrees(String name, Future<List<String>> run, List<String> expected)
            throws InterruptedException {
        try {
            List<String> states = run.get();
            for (int i = 0; i < Math.min(states.size(), expected.size()); i++) {
                assertThat(states.get(i))
                        .as("the saved game after click %d", i + 1)
                        .isEqualTo(expected.get(i));
            }
            assertThat(states.size()).as("clicks").isEqualTo(expected.size());
            System.out.println(name + ": every save equals Chromium's");
            return true;
        } catch (ExecutionException | AssertionError e) {
            System.out.println(name + " FAILED: " + e.getMessage());
            return false;
        }
    }

    private static Callable<List<String>> run(String name, Launcher launcher, ModeName mode, Path site) {
        return () -> {
            Path folder = Files.createDirectories(OUT.resolve(name));
            try (SiteServer server = SiteServer.start(site, "/games/card-clash/");
                    Engine engine = launcher.launch(Files.createTempDirectory(folder, "home"), server.port())) {
                List<String> states = new EngineRun(engine, mode, server, folder).play();
                System.out.printf(
                        "%s in %s %s: %d clicks, continued offline, score saved, no errors, 3D backdrop: %s%n",
                        mode.name(), name, engine.version(), states.size(), hasBackdrop(engine));
                return states;
            } catch (RuntimeException | AssertionError e) {
                System.out.println(mode.name() + " in " + name + " stopped: " + e.getMessage());
                throw e;
            }
        };
    }

    private static String hasBackdrop(Engine engine) {
        Drivers.pause(2000);
        return engine.evaluate("!!document.querySelector('#backdrop canvas')");
    }

    private static Path watchedSite() throws IOException {
        return SiteVariant.build(
                Files.createTempDirectory(Files.createDirectories(OUT), "site"),
                page -> page.replaceFirst("<script", "<script src=\"watch.js\"></script><script"),
                Map.of("watch.js", WATCH));
    }
}
