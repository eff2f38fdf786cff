package cardclash.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import cardclash.classic.Classic;
import cardclash.classic.ClassicRun;
import cardclash.core.DataException;
import cardclash.core.Json;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BackupTest {
    private static final Path FORMAT_1 = SaveContract.FIXTURES.resolve("format-1");

    private final FakeStore store = new FakeStore();

    private Visit<ClassicRun> open() {
        return new Visit<>(Classic.MODE, store);
    }

    private static String fixture(String name) throws IOException {
        return Files.readString(FORMAT_1.resolve(name + ".json"));
    }

    private void restore(byte[] file) {
        Backup.read(BackupFile.decode(file)).restore(open().vault);
    }

    @Test
    void anImportWithNoRoomForTheDisplacedRunIsRefused() throws IOException {
        open().session.start("mine", "mine");
        store.leaveRoom(300);
        Map<String, String> before = new TreeMap<>(store.texts);
        byte[] file = fixture("export").getBytes(StandardCharsets.UTF_8);
        assertThatThrownBy(() -> restore(file)).hasMessageContaining("no room to keep your Classic run");
        assertThat(store.texts).isEqualTo(before);
    }

    @Test
    void theFixturesOfFormatOneOpenWhole() throws IOException {
        store.put("card-clash:settings", fixture("settings"));
        store.put("card-clash:classic:leaders", fixture("leaders"));
        store.put("card-clash:classic:profile", fixture("profile"));
        Visit<ClassicRun> visit = open();
        assertThat(visit.leaderNames()).containsExactlyInAnyOrder("Zoë 🐝", "Ada");
        assertThat(visit.vault.read(Settings.SLOT).get(Setting.SPEED)).isEqualTo("fast");
        assertThat(new Profile(ModeName.CLASSIC, visit.vault).get("best-stage")).isEqualTo(4);
        assertThat(visit.told).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
    void aResavedExportImportsTheSame(String encoding) throws IOException {
        String export = fixture("export");
        String pretty = new com.google.gson.GsonBuilder()
                .setPrettyPrinting()
                .create()
                .toJson(com.google.gson.JsonParser.parseString(export));
        for (String text : List.of(export, pretty, pretty.replace("\n", "\r\n"), "\r\n" + pretty.replace("  ", "\t"))) {
            for (String mark : List.of("", "\uFEFF")) {
                store.texts.clear();
                restore((mark + text).getBytes(Charset.forName(encoding)));
                Json again = Json.parse(Backup.export(open().vault));
                for (Json document : Json.parse(export).get("documents").members()) {
                    assertThat(again.get("documents").get(document.name()))
                            .as(document.name())
                            .satisfies(kept -> {
                                for (Json member : document.members()) {
                                    assertThat(kept.get(member.name())).hasToString(member.toString());
                                }
                            });
                }
                assertThat(open().vault.setAside().values()).containsExactly("{\"cut");
            }
        }
        assertThat(open().finish().enter("Cy").leaderNames()).hasSize(3);
    }

    @Test
    void importingMergesAndKeepsTheLocalRunWithinReach() throws IOException {
        String local = open().start("x").finish().enter("Bo").start("y").play(2).state();
        Profile profile = new Profile(ModeName.CLASSIC, open().vault);
        profile.raise("best-stage", 9);
        restore(fixture("export").getBytes(StandardCharsets.UTF_8));
        restore(fixture("export").getBytes(StandardCharsets.UTF_8));
        assertThat(open().leaderNames()).containsExactlyInAnyOrder("Zoë 🐝", "Ada", "Bo");
        assertThat(profile.get("best-stage")).isEqualTo(9);
        assertThat(open().state()).isNotEqualTo(local);
        assertThat(open().session.undoRestart()).isTrue();
        assertThat(open().state()).isEqualTo(local);
    }

    @Test
    void aWrongFileIsRefusedByItsCauseAndChangesNothing() throws IOException {
        open().start("x").play(2);
        String export = fixture("export");
        expectRefusal("", "empty");
        expectRefusal("name,points", "not a Card Clash backup");
        expectRefusal(fixture("settings"), "not a Card Clash backup");
        expectRefusal(export.substring(0, export.length() / 2), "cut off");
        expectRefusal(export.replaceFirst("\"format\":1", "\"format\":99"), "newer version");
        expectRefusal(export.replace("\"Ada\"", "7"), "name is not text");
        expectRefusal(export + " ".repeat(BackupFile.MAX_BYTES), "5 MB");
        assertThatThrownBy(() -> restore(export.getBytes(StandardCharsets.ISO_8859_1)))
                .hasMessageContaining("UTF-8");
    }

    private void expectRefusal(String text, String cause) {
        Map<String, String> before = Map.copyOf(store.texts);
        assertThatThrownBy(() -> restore(text.getBytes(StandardCharsets.UTF_8)))
                .isInstanceOf(DataException.class)
                .hasMessageContaining(cause);
        assertThat(store.texts).isEqualTo(before);
    }

    @Test
    void damagedDocumentsNeverStopTheGameAndAreNeverLost() throws IOException {
        SaveFuzzer fuzzer = new SaveFuzzer(2);
        Map<String, String> documents = new TreeMap<>(Map.of(
                "settings",
                fixture("settings"),
                "classic:leaders",
                fixture("leaders"),
                "classic:profile",
                fixture("profile")));
        for (int round = 0; round < 30; round++) {
            for (SaveFuzzer.Damage kind : SaveFuzzer.Damage.values()) {
                documents.forEach((name, whole) -> {
                    String text = fuzzer.damage(whole, kind);
                    store.texts.clear();
                    store.put(Vault.PREFIX + name, text);
                    Backup.read(Backup.export(open().vault));
                    assertThat(store.texts).containsValue(text);
                });
            }
        }
    }
}
