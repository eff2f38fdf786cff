package cardclash.store;

import static cardclash.store.FormatOneTest.fixture;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import cardclash.Modes;
import cardclash.classic.run.ClassicRun;
import cardclash.core.data.DataException;
import cardclash.core.data.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;

class BackupTest {

    private final FakeStore store = new FakeStore();

    private Visit<ClassicRun> open() {
        return new Visit<>(Modes.CLASSIC, store);
    }

    @Test
    void anImportWithNoRoomIsHeldInMemoryAndTouchesNoStoredRun() throws IOException {
        String mine = open().start("mine").play(2).state();
        store.leaveRoom(0);

        Visit<ClassicRun> visit = open();
        visit.restore(fixture("export"));

        assertThat(visit.vault.isAllStored()).isFalse();
        assertThat(visit.seeds()).contains("mine", "c");
        assertThat(open().state()).isEqualTo(mine);
    }

    @Test
    void anOlderBackupRollsNothingBack() {
        Visit<ClassicRun> visit = open().start("a").play(3);
        Settings.choose(visit.vault, Setting.SPEED, "slow");
        String old = visit.export();
        String state = visit.play(17).state();
        Settings.choose(visit.vault, Setting.SPEED, "fast");

        assertThat(visit.restore(old)).isZero();
        assertThat(visit.runs()).extracting(SavedRun::moves).containsExactly(20);
        assertThat(visit.state()).isEqualTo(state);
        assertThat(visit.vault.read(Settings.SLOT).get(Setting.SPEED)).isEqualTo("fast");
    }

    @Test
    void continueLeadsToTheRunPlayedLastOnEitherDevice() {
        Visit<ClassicRun> phone = new Visit<>(Modes.CLASSIC, new FakeStore(store.calendar));
        String early = phone.start("early").play(2).export();
        String mine = open().start("mine").play(2).state();
        String late = phone.start("late").play(2).export();

        open().restore(early);
        assertThat(open().state()).isEqualTo(mine);
        String lateState = phone.state();
        open().restore(late);
        assertThat(open().state()).isEqualTo(lateState);

        open().restore(phone.start("done").finish().export());
        assertThat(open().state()).as("a finished run displaces none in play").isEqualTo(lateState);
    }

    @Test
    void theExportOfFormatTwoOpensWhole() throws IOException {
        String export = Files.readString(SaveContract.FIXTURES.resolve("format-2/export.json"));
        open().restore(export);

        assertThat(com.google.gson.JsonParser.parseString(open().export()))
                .isEqualTo(com.google.gson.JsonParser.parseString(export));
    }

    @Test
    void aResavedExportImportsTheSame() throws IOException {
        String export = fixture("export");
        String pretty = new com.google.gson.GsonBuilder()
                .setPrettyPrinting()
                .create()
                .toJson(com.google.gson.JsonParser.parseString(export));
        for (String text : List.of(export, pretty, pretty.replace("\n", "\r\n"), "\r\n" + pretty.replace("  ", "\t"))) {
            store.texts.clear();
            open().restore(text);
            Json again = Json.parse(open().export()).get("documents");
            for (Json document : Json.parse(export).get("documents").members()) {
                boolean run = document.has("state");
                Json kept = again.get(run ? "run:" + document.get("id").asText(40) : document.name());
                for (Json member : run ? List.of(document.get("state"), document.get("moves")) : document.members()) {
                    assertThat(kept.get(member.name())).as(document.name()).hasToString(member.toString());
                }
            }
            assertThat(open().vault.setAside().values()).containsExactly("{\"cut");
        }
        assertThat(open().finish().enter("Cy").leaderNames()).hasSize(3);
    }

    @Test
    void importingTwiceKeepsTheLocalRunAndAddsNothingTwice() throws IOException {
        String local = open().start("x").finish().enter("Bo").start("y").play(2).state();
        Profile profile = new Profile(ModeName.CLASSIC, open().vault);
        profile.raise("best-stage", 9);
        open().restore(fixture("export"));
        open().restore(fixture("export"));
        assertThat(open().leaderNames()).containsExactlyInAnyOrder("Zoë 🐝", "Ada", "Bo");
        assertThat(profile.get("best-stage")).isEqualTo(9);
        assertThat(open().seeds()).containsExactly("y", "x", "c");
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
    }

    @Test
    void withoutTheRulesAnExportKeepsEveryRunAndAnImportIsRefused() {
        Visit<ClassicRun> visit = open().start("mine").play(2);
        RunReader noRules = (mode, document) -> null;

        String export = Backup.export(visit.vault, noRules, store.calendar);

        assertThat(export).isEqualTo(visit.export());
        assertThat(Backup.runsIn(Backup.parse(export))).hasSize(1);
        assertThatThrownBy(() -> Backup.read(Backup.parse(export), noRules)).hasMessageContaining("it needs Classic");
    }

    private void expectRefusal(String text, String cause) {
        Map<String, String> before = Map.copyOf(store.texts);
        assertThatThrownBy(() -> open().restore(text))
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
                fixture("profile"),
                "classic:totals",
                fixture("totals"),
                "history",
                fixture("history")));
        for (int round = 0; round < 30; round++) {
            for (SaveFuzzer.Damage kind : SaveFuzzer.Damage.values()) {
                documents.forEach((name, whole) -> {
                    String text = fuzzer.damage(whole, kind);
                    store.texts.clear();
                    store.put(Vault.PREFIX + name, text);
                    Visit<ClassicRun> visit = open();
                    Visit<ClassicRun> phone = new Visit<>(Modes.CLASSIC, new FakeStore());
                    phone.restore(visit.export());
                    assertThat(phone.vault.setAside().containsValue(text)).isEqualTo(!visit.told.isEmpty());
                    assertThat(visit.start("new").finish().enter("Cy").seeds()).contains("new");
                    assertThat(Totals.of(ModeName.CLASSIC, visit.vault).runs()).isPositive();
                });
            }
        }
    }
}
