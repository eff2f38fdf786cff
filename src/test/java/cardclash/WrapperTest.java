package cardclash;

import static org.assertj.core.api.Assertions.assertThat;

import cardclash.site.SiteServer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.security.MessageDigest;
import java.util.HexFormat;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A copy of {@code mvnw} that fetches a stand-in for Maven from a local server, with a PATH of the test's own. */
@DisabledOnOs(value = OS.WINDOWS, disabledReason = "needs sh")
class WrapperTest {
    private static final String PROPERTIES = ".mvn/wrapper/maven-wrapper.properties";
    private static final String RELEASE = "apache-maven-9.9.9";

    @TempDir
    Path folder;

    private SiteServer server;

    @BeforeEach
    void aProjectAndAServer() throws Exception {
        Files.copy(Path.of("mvnw"), folder.resolve("mvnw"));
        program(folder.resolve(RELEASE + "/bin/mvn"), "#!/bin/sh\necho downloaded $1");
        assertThat(shell("""
                set -e
                mkdir -p bin .mvn/wrapper
                tar czf $RELEASE-bin.tar.gz $RELEASE
                "$JAVA_HOME/bin/jar" cMf $RELEASE-bin.zip $RELEASE
                touch index.html
                for tool in sed uname tr dirname basename mktemp mkdir rm mv cat tar gzip curl wget sha256sum shasum; do
                  real=$(command -v $tool) || continue
                  { echo '#!/bin/sh'; echo "exec $real"' "$@"'; } >bin/$tool
                done
                chmod +x bin/*""").code()).isZero();
        server = SiteServer.start(folder, "/");
        // The project's own file with other values, so that a key that it lacks fails here.
        Files.writeString(
                folder.resolve(PROPERTIES),
                Files.readString(Path.of(PROPERTIES))
                        .replaceAll("(?<=distributionUrl=).*", server.url() + RELEASE + "-bin.zip")
                        .replaceAll("(?<=distributionSha256Sum=)[0-9a-f]{64}", sum("zip"))
                        .replaceAll("(?<=distributionTarSha256Sum=)[0-9a-f]{64}", sum("tar.gz")));
    }

    @AfterEach
    void stop() {
        server.close();
    }

    @ParameterizedTest
    @ValueSource(strings = {"zip", "tar.gz"})
    void aDownloadRunsOnlyIfItsChecksumMatches(String kind) throws Exception {
        if (kind.equals("zip")) {
            // The JDK's own tool stands in, since a machine need not have unzip.
            program(folder.resolve("bin/unzip"), """
                    #!/bin/sh
                    cd "$4" && "$JAVA_HOME/bin/jar" xf "$2" && /bin/chmod +x */bin/mvn""");
        }
        Path archive = folder.resolve(RELEASE + "-bin." + kind);
        byte[] whole = Files.readAllBytes(archive);
        Files.writeString(archive, "another file");
        Shell refused = mvnw("");
        assertThat(refused.code()).isOne();
        assertThat(refused.err()).contains("Failed to validate Maven distribution SHA-256");

        Files.write(archive, whole);
        assertThat(mvnw("")).isEqualTo(new Shell(0, "downloaded verify\n", ""));
    }

    @ParameterizedTest
    @ValueSource(strings = {"mirror", "mirror/"})
    void aMirrorIsAskedInTheLayoutOfAMavenRepository(String mirror) throws Exception {
        Path release = Files.createDirectories(folder.resolve("mirror/org/apache/maven/apache-maven/9.9.9"));
        Files.move(folder.resolve(RELEASE + "-bin.tar.gz"), release.resolve(RELEASE + "-bin.tar.gz"));
        assertThat(mvnw("MVNW_REPOURL=" + server.url() + mirror)).isEqualTo(new Shell(0, "downloaded verify\n", ""));
    }

    @ParameterizedTest
    @CsvSource({"3.8.6, downloaded", "3.8.7, installed", "3.9.16, installed", "4.0.0-rc-4, installed"})
    void anInstalledMavenIsUsedIfItIsNewEnough(String version, String used) throws Exception {
        program(
                folder.resolve("bin/mvn"),
                "#!/bin/sh\n[ $1 = verify ] && echo installed verify || echo Apache Maven " + version);
        assertThat(mvnw("").out()).isEqualTo(used + " verify\n");
    }

    private Shell mvnw(String variables) throws IOException, InterruptedException {
        return shell(variables + " PATH=\"$HOME/bin\" /bin/sh ./mvnw verify");
    }

    private Shell shell(String line) throws IOException, InterruptedException {
        return Shell.run(
                folder,
                Map.of(
                        "PATH",
                        System.getenv("PATH"),
                        "HOME",
                        folder.toString(),
                        "JAVA_HOME",
                        System.getProperty("java.home"),
                        "RELEASE",
                        RELEASE),
                line);
    }

    private String sum(String kind) throws Exception {
        byte[] archive = Files.readAllBytes(folder.resolve(RELEASE + "-bin." + kind));
        return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(archive));
    }

    private static void program(Path file, String script) throws IOException {
        Files.createDirectories(file.getParent());
        Files.writeString(file, script);
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rwxr-xr-x"));
    }
}
