package cardclash.browser;

import static org.assertj.core.api.Assertions.assertThat;

import cardclash.site.SiteServer;
import cardclash.store.ModeName;
import com.microsoft.playwright.Page;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The service worker, on a host that lets browsers keep every file for ten minutes. */
class OfflineIT extends BrowserTest {
    private static final String OFFER = "[data-notice=update]";
    private static final String ART_PACK = "art.json";
    private static final String PREVIEW = "icons/preview.png";
    /** A picture that Classic's title does not ask for. */
    private static final String PICTURE = "art/1f9a3.svg";

    private static final Device PHONE = Device.PHONE.withServiceWorkers();

    @TempDir
    Path folder;

    private SiteServer server;

    @BeforeEach
    void serve() throws IOException {
        server = SiteServer.start(Chromium.DIST, "/games/card-clash/");
        server.setCacheControl("max-age=600");
    }

    @AfterEach
    void stop() {
        server.close();
    }

    @Test
    void afterOneVisitEverythingWorksWithoutTheServer() throws IOException {
        Tab tab = visit(PHONE.withWebGl());
        assertThat(tab.is("""
                ['backdrop.', 'nunito'].map(name => performance.getEntriesByType('resource').find(e => e.name.includes(name)))
                  .every(e => e.responseEnd <= registeredAt)""")).as("the worker waits its turn").isTrue();
        tab.page.context().newCDPSession(tab.page).send("Network.clearBrowserCache");
        server.close();

        for (ModeName mode : ModeName.ALL) {
            tab.page.navigate(server.url() + "index.html?mode=" + mode.id());
            tab.until(
                    "document.body.dataset.mode === '" + mode.id() + "' && document.querySelector('#backdrop canvas')");
            tab.click("start").until("[...document.images].every(image => !image.src || image.naturalWidth)");
            assertThat(tab.phase()).isNotEqualTo("title");
            tab.click("hint").until("document.querySelector('[data-hinted]')");
        }
        tab.title("").until("[...document.fonts].some(font => font.status === 'loaded')");
        List<String> files = SiteVariant.filesIn(Chromium.DIST).stream()
                .map(file -> Chromium.DIST.toUri().relativize(file.toUri()).toString())
                .filter(name -> !List.of("sw.js", ART_PACK, PREVIEW).contains(name))
                .toList();
        assertThat(tab.list("files => Promise.all(files.map(async file => (await fetch(file)).status))", files))
                .containsOnly("200");
        assertThat(tab.page.evaluate("async name => !!(await caches.match(name))", PREVIEW))
                .isEqualTo(false);
        assertThat(tab.page.locator(OFFER).count()).isZero();
    }

    @Test
    void aFirstVisitTakesItsPicturesFromThePack() throws IOException {
        Path site = build("packed");
        Files.delete(site.resolve(PICTURE));
        expectPictureAfterVisiting(site);
    }

    @ParameterizedTest
    @ValueSource(strings = {"{\"art/", "null", "{\"" + PICTURE + "\":\"<svg/>\"}"})
    void aPackThatIsCutOffOrWrongGivesWayToThePicturesThemselves(String pack) throws IOException {
        Path site = build("damaged");
        Files.writeString(site.resolve(ART_PACK), pack);
        expectPictureAfterVisiting(site);
    }

    private void expectPictureAfterVisiting(Path site) throws IOException {
        server.setRoot(site);
        Tab tab = visit(PHONE);
        assertThat(tab.list("""
                async name => { const kept = await caches.match(name);
                  return [kept.headers.get('Content-Type'), await kept.text()]; }""", PICTURE))
                .containsExactly("image/svg+xml", Files.readString(Path.of("webapp", PICTURE)));
    }

    @Test
    void aReleaseSwapsInWholeKeepsTheRunAndSparesOtherTabsAndProjects() throws IOException {
        Tab tab = visit(PHONE).click("start");
        String run = tab.state();
        String first = release(tab.page);
        List<String> foreign = List.of("chess", "card-clash " + server.url() + "beta/ 1");
        tab.page.evaluate(
                "names => { localStorage.chess = 'e4'; return Promise.all(names.map(name => caches.open(name))); }",
                foreign);
        Page other = tab.page.context().newPage();
        other.navigate(server.url());
        other.waitForSelector(Tab.id("continue"));
        String oldStyles = (String) other.evaluate("document.querySelector('link[rel=stylesheet]').href");

        Path second = build("second");
        // The swap can succeed only by copying this unchanged file.
        Files.delete(second.resolve("fonts/nunito.woff2"));
        publish(second, tab);
        assertThat(tab.page.locator(OFFER).textContent()).contains("keeps your run");
        assertThat(release(tab.title("").page)).as("until the player agrees").isEqualTo(first);
        update(tab, "second");
        assertThat(tab.click("continue").state()).isEqualTo(run);

        other.waitForSelector(OFFER + ":has-text('earlier version')");
        assertThat(release(other)).isEqualTo(first);
        assertThat(other.evaluate("async url => (await fetch(url, {cache: 'no-store'})).status", oldStyles))
                .isEqualTo(200);

        publish(build("third"), tab);
        update(tab, "third");
        assertThat(tab.list("() => caches.keys()", null))
                .hasSize(4)
                .containsAll(foreign)
                .noneMatch(name -> name.endsWith(first));
        assertThat(tab.page.evaluate("localStorage.chess")).isEqualTo("e4");
    }

    @Test
    void aHalfDeployedReleaseIsRefusedUntilItIsWhole() throws IOException {
        Tab tab = visit(PHONE);
        Path next = build("next");
        String page = Files.readString(next.resolve("index.html"));
        Files.writeString(next.resolve("index.html"), Files.readString(Chromium.DIST.resolve("index.html")));
        server.setRoot(next);
        assertThat(tab.page.evaluate("""
                async () => {
                  const registration = await navigator.serviceWorker.ready;
                  await registration.update();
                  const worker = registration.installing;
                  return new Promise(resolve => worker.addEventListener('statechange', () => resolve(worker.state)));
                }""")).isEqualTo("redundant");
        assertThat(tab.page.locator(OFFER).count()).isZero();
        tab.faults.removeIf(fault -> fault.contains("belongs to another release"));

        Files.writeString(next.resolve("index.html"), page);
        publish(next, tab);
        update(tab, "next");
    }

    @Test
    void anUnsavedRunIsNotEndedWithoutAWarning() throws IOException {
        Tab tab = visit(PHONE).click("start");
        publish(build("next"), tab);
        tab.page.waitForSelector(OFFER);
        tab.page.evaluate("() => { Storage.prototype.setItem = () => { throw new Error('full'); }; }");
        tab.click("end-turn");
        assertThat(tab.click("update").page.locator(OFFER).textContent()).contains("updating would end it");
        update(tab, "next");
    }

    @Test
    void aCacheThatWasErasedIsFilledAgain() {
        Tab tab = visit(PHONE);
        tab.page.evaluate("async () => caches.delete((await caches.keys())[0])");
        tab.title("").page.evaluate("""
                () => { setInterval(async () => window.repaired = await caches.match('fonts/nunito.woff2'), 50); }""");
        tab.until("window.repaired");
    }

    @Test
    void thePolicyBlocksInlineAndForeignScripts() {
        Tab tab = tab(ModeName.CLASSIC, Device.PHONE).title("");
        tab.page.evaluate("""
                () => {
                  window.blocked = [];
                  document.addEventListener('securitypolicyviolation', event => blocked.push(event.blockedURI));
                  for (const script of [{text: 'window.ran = true'}, {src: 'data:text/javascript,window.ran = true'}])
                    document.head.append(Object.assign(document.createElement('script'), script));
                  setTimeout('window.ran = true');
                }""");
        tab.until("blocked.length === 3");
        assertThat(tab.list("() => blocked", null)).containsExactlyInAnyOrder("inline", "data", "eval");
        assertThat(tab.is("window.ran")).isFalse();
        tab.faults.removeIf(fault -> fault.contains("Content Security Policy"));
    }

    @Test
    void theManifestsIconsHaveTheSizesItClaims() {
        Tab tab = tab(ModeName.CLASSIC, Device.PHONE).title("");
        assertThat(tab.list("""
                async () => {
                  const link = rel => document.querySelector(`link[rel=${rel}]`).href;
                  const { icons } = await (await fetch(link('manifest'))).json();
                  return Promise.all([...icons, {src: link('apple-touch-icon'), sizes: 'Apple'}].map(async icon => {
                    const image = await createImageBitmap(await (await fetch(icon.src)).blob());
                    return icon.sizes + ' ' + image.width;
                  }));
                }""", null)).containsExactly("192x192 192", "512x512 512", "512x512 512", "Apple 180");
    }

    private Tab visit(Device device) {
        Tab tab = tab(ModeName.CLASSIC, device).at(server.url()).before("""
                if (navigator.serviceWorker) {
                  const real = navigator.serviceWorker.register.bind(navigator.serviceWorker);
                  navigator.serviceWorker.register = url => { window.registeredAt = performance.now(); return real(url); };
                }""").title("offline");
        tab.until("navigator.serviceWorker.controller?.state === 'activated'");
        return tab;
    }

    private void publish(Path release, Tab tab) {
        server.setRoot(release);
        tab.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))");
    }

    private static void update(Tab tab, String name) {
        tab.get("update").waitFor();
        tab.click("update").page.waitForSelector("html[data-build=" + name + "] " + Tab.id("start"));
        assertThat(tab.page.evaluate("getComputedStyle(document.body).getPropertyValue('--build')"))
                .isEqualTo(name);
    }

    private static String release(Page page) {
        return (String) page.evaluate("cardClash.release");
    }

    /** Builds the site again, with its name in the page and in a stylesheet. */
    private Path build(String name) throws IOException {
        return SiteVariant.build(
                folder.resolve(name),
                page -> page.replace("<html", "<html data-build=" + name),
                Map.of("css/classic/build.css", "body{--build:" + name + "}"));
    }
}
