package cardclash.site;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import cardclash.core.data.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SiteBuilderTest {
    @TempDir
    Path root;

    @BeforeEach
    void aSmallProject() throws IOException {
        write(
                "webapp/index.html",
                "{{loader-hash}} {{styles-hash}} {{preview}}<style>{{styles}}</style><script>{{loader}}</script>");
        write("webapp/sw.js", "\"{{release}}\"");
        write("webapp/loader.js", "// why\nstart(\"{{release}}\");");
        write("webapp/css/shell/20-late.css", "b { top: 0 }");
        write("webapp/css/shell/10-early.css", "/* why */\na { top: 0 }");
        write("webapp/art/2694.svg", "<svg/>");
        write("webapp/icons/preview.png", "picture");
        write("bundles/classic.js", "play()");
        write("bundles/backdrop.js", "import \"./three/three.module.min.js\"");
        write("bundles/three/three.module.min.js", "r1");
    }

    @Test
    void thePageCarriesTheLoaderAndEveryHashedName() throws IOException {
        assertThat(build()).hasSize(8).contains("art/2694.svg", "art.json", "icons/preview.png");
        assertThat(root.resolve("dist/index.html"))
                .content()
                .startsWith("sha256-")
                .contains("<script>start({")
                .endsWith("{\"backdrop.js\":\"%s\",\"classic.js\":\"%s\"},\"art\":\" 2694 \"});</script>"
                        .formatted(built("backdrop"), built("classic")));
        assertThat(built("classic")).matches("classic\\.[0-9a-f]{8}\\.js");
    }

    @Test
    void theWorkerListsEveryFileOfTheGameAndChangesOnlyWithThem() throws IOException {
        List<String> files = build();
        Json first = release();
        assertThat(first.get("files").members())
                .extracting(Json::name)
                .containsExactlyInAnyOrderElementsOf(files.stream()
                        .filter(name -> !List.of("sw.js", "art.json", "icons/preview.png")
                                .contains(name))
                        .toList());
        build();
        assertThat(release()).hasToString(first.toString());
        write("webapp/art/2694.svg", "<svg></svg>");
        build();
        assertThat(release().get("id").toString()).isNotEqualTo(first.get("id").toString());
    }

    @ParameterizedTest
    @ValueSource(strings = {"https://example.com/games/clash", "https://example.com/games/clash/"})
    void aPublicAddressMakesThePreviewAbsoluteInANewRelease(String url) throws IOException {
        build();
        assertThat(root.resolve("dist/index.html")).content().contains(" ./icons/preview.png<");
        String before = release().get("id").toString();
        buildFor(url);
        assertThat(root.resolve("dist/index.html"))
                .content()
                .contains(" https://example.com/games/clash/icons/preview.png<");
        assertThat(release().get("id").toString()).isNotEqualTo(before);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "example.com",
                "/clash/",
                "https://",
                "https://\"a",
                "https://example.com/?mode=forge",
                "https://example.com/index.html"
            })
    void anAddressThatNamesNoPublicFolderIsRefused(String url) {
        assertThatThrownBy(() -> buildFor(url)).hasMessageContaining("site.url must be a folder's address");
    }

    private void buildFor(String url) throws IOException {
        SiteBuilder.build(root.resolve("webapp"), root.resolve("bundles"), root.resolve("dist"), url);
    }

    @Test
    void aFrontDoorOverTheBudgetFailsTheBuildWithTheFigures() throws IOException {
        write("webapp/css/classic/1.css", "a { top: 0 }");
        write("bundles/classic.js", noise(105_000));
        build();
        write("webapp/css/shell/30-more.css", noise(5_000));
        assertThatThrownBy(this::build).hasMessageFindingMatch("classic: 11\\d,\\d{3} of 110,000 gzipped bytes");
    }

    @Test
    void soDoesAFurtherModeOverItsOwnLimit() throws IOException {
        write("webapp/css/classic/1.css", "a { top: 0 }");
        write("webapp/css/heavy/1.css", "a { top: 0 }");
        write("bundles/backdrop.js", noise(200_000));
        write("bundles/heavy.js", noise(175_000));
        build();
        write("webapp/css/shell/30-more.css", noise(5_000));
        assertThatThrownBy(this::build)
                .hasMessageContaining("over its budget")
                .hasMessageFindingMatch("heavy: 18\\d,\\d{3} of 180,000 gzipped bytes .*index.html 5,\\d{3}");
    }

    /** Text that gzip cannot pack into fewer bytes than these. */
    private static String noise(int bytes) {
        byte[] noise = new byte[bytes];
        new Random(1).nextBytes(noise);
        return Base64.getEncoder().encodeToString(noise);
    }

    private Json release() throws IOException {
        return Json.parse(Files.readString(root.resolve("dist/sw.js")));
    }

    @Test
    void stylesAreJoinedInNameOrderAndTheSharedOnesAreInThePage() throws IOException {
        write("webapp/css/forge/2.css", "q { top: 0 }");
        write("webapp/css/forge/1.css", "p { top: 0 }");
        assertThat(root.resolve("dist").resolve(built("forge"))).hasContent("p{top:0}\nq{top:0}");
        assertThat(root.resolve("dist/index.html")).content().contains("<style>a{top:0}\nb{top:0}\n</style>");
    }

    @Test
    void aChangeToTheSharedStylesAloneIsANewRelease() throws IOException {
        build();
        String before = release().get("id").toString();
        write("webapp/css/shell/20-late.css", "b { top: 1px }");
        build();
        assertThat(release().get("id").toString()).isNotEqualTo(before);
    }

    @Test
    void aNewThreeRenamesItselfAndTheBackdropAndLeavesNothingOld() throws IOException {
        List<String> before = build();
        write("bundles/three/three.module.min.js", "r2");
        assertThat(build())
                .filteredOn(name -> !before.contains(name))
                .containsExactly(built("backdrop"), built("three"));
        assertThat(build()).hasSameSizeAs(before);
        assertThat(root.resolve("dist").resolve(built("backdrop")))
                .hasContent("//# allFunctionsCalledOnLoad\nimport \"./" + built("three") + "\"");
    }

    @Test
    void aFailedBuildNamesTheCauseAndKeepsTheOldSite() throws IOException {
        build();
        write("webapp/index.html", "<p>");
        assertThatThrownBy(this::build).hasMessage("index.html lacks {{loader}}");
        assertThat(root.resolve("dist/index.html")).exists();
    }

    @Test
    void theSourcesAreNeverOverwritten() {
        assertThatThrownBy(() -> SiteBuilder.build(root.resolve("webapp"), root.resolve("bundles"), root))
                .hasMessageContaining("overlaps");
    }

    private List<String> build() throws IOException {
        Path dist = root.resolve("dist");
        SiteBuilder.build(root.resolve("webapp"), root.resolve("bundles"), dist);
        return Folders.files(dist).stream()
                .map(file -> Folders.address(dist, file))
                .toList();
    }

    private String built(String prefix) throws IOException {
        return build().stream()
                .filter(name -> name.startsWith(prefix))
                .findFirst()
                .orElseThrow();
    }

    private void write(String name, String text) throws IOException {
        Files.createDirectories(root.resolve(name).getParent());
        Files.writeString(root.resolve(name), text);
    }
}
