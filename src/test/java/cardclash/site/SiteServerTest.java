package cardclash.site;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.HttpURLConnection;
import java.net.Proxy;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SiteServerTest {
    @TempDir
    Path folder;

    private Path site;
    private SiteServer server;

    @BeforeEach
    void serve() throws IOException {
        site = Files.createDirectory(folder.resolve("site"));
        Files.writeString(site.resolve("index.html"), "first");
        Files.writeString(site.resolve("game.js"), "play()");
        Files.writeString(folder.resolve("index.html"), "outside");
        server = SiteServer.start(site, "/games/card-clash/");
    }

    @AfterEach
    void stop() {
        server.close();
    }

    @Test
    void thePageIsUnderTheSubPathAlone() throws IOException {
        assertThat(get("?mode=classic").getInputStream()).hasContent("first");
        assertThat(get("../card-clash?seed=1").getInputStream()).hasContent("first");
        assertThat(get("../../index.html").getResponseCode()).isEqualTo(404);
        assertThat(get("missing.js").getResponseCode()).isEqualTo(404);
    }

    @Test
    void aScriptComesZippedWithItsType() throws IOException {
        HttpURLConnection script = get("game.js");
        script.setRequestProperty("Accept-Encoding", "gzip, br");
        assertThat(script.getContentType()).startsWith("text/javascript");
        assertThat(script.getContentEncoding()).isEqualTo("gzip");
        assertThat(new GZIPInputStream(script.getInputStream())).hasContent("play()");
    }

    @Test
    void nothingOutsideTheFolderIsServed() throws IOException {
        for (String path : List.of(
                "%2e%2e/index.html", "..%2findex.html", "%2f" + folder.toUri().getRawPath(), "%00")) {
            assertThat(get(path).getResponseCode()).as(path).isEqualTo(404);
        }
    }

    @Test
    void aReleaseChangesTheFolderAndTheCaching() throws IOException {
        server.setRoot(folder);
        server.setCacheControl("max-age=600");
        HttpURLConnection page = get("");
        assertThat(page.getHeaderField("Cache-Control")).isEqualTo("max-age=600");
        assertThat(page.getInputStream()).hasContent("outside");
    }

    @Test
    void aTakenPortGivesWayToALaterOne() throws IOException {
        try (SiteServer second = SiteServer.start(site, "/", server.port())) {
            assertThat(second.port()).isGreaterThan(server.port());
        }
    }

    @Test
    void anUnbuiltSiteIsExplained() {
        assertThatThrownBy(() -> SiteServer.start(folder.resolve("none"), "/"))
                .hasMessageContaining("has no index.html");
    }

    private HttpURLConnection get(String path) throws IOException {
        return (HttpURLConnection)
                URI.create(server.url()).resolve(path).toURL().openConnection(Proxy.NO_PROXY);
    }
}
