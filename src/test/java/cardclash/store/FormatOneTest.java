package cardclash.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import cardclash.Modes;
import cardclash.classic.run.ClassicRun;
import cardclash.core.data.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;

class FormatOneTest {
    private final FakeStore store = new FakeStore();

    static String fixture(String name) throws IOException {
        return Files.readString(SaveContract.FIXTURES.resolve("format-1/" + name + ".json"));
    }

    private Visit<ClassicRun> open() {
        return new Visit<>(Modes.CLASSIC, store);
    }

    private void put(String name, String text) {
        store.put(Vault.PREFIX + name, text);
    }

    private static String stateIn(String run) {
        return Modes.CLASSIC.load(Json.parse(run).get("state")).save().toString();
    }

    /** A device's whole storage, as the page left it. */
    private Json putDevice() throws IOException {
        Json device = Json.parse(fixture("device"));
        device.members().forEach(document -> store.put(document.name(), document.toString()));
        return device;
    }

    @Test
    void settingsLeadersAndRecordsOpenWhole() throws IOException {
        put("settings", fixture("settings"));
        put("classic:leaders", fixture("leaders"));
        put("classic:profile", fixture("profile"));

        Visit<ClassicRun> visit = open();
        assertThat(visit.leaderNames()).containsExactlyInAnyOrder("Zoë 🐝", "Ada");
        assertThat(visit.vault.read(Settings.SLOT).get(Setting.SPEED)).isEqualTo("fast");
        assertThat(new Profile(ModeName.CLASSIC, visit.vault).get("best-stage")).isEqualTo(4);
        assertThat(visit.told).isEmpty();
    }

    @Test
    void theHistoryOpensWholeEvenWithAReplayThatCannotBePlayed() throws IOException {
        put("history", fixture("history"));
        put("classic:totals", fixture("totals"));

        Visit<ClassicRun> visit = open();
        assertThat(visit.runs())
                .extracting(
                        run -> Report.outcome(run.standing()), run -> Report.terms(run.standing()), SavedRun::replay)
                .containsExactly(
                        tuple("Won · 3728 points · Battle 5", "Daily run 2026-03-02 · with hints", "cFromOtherRules"),
                        tuple("Lost · 1600 points · Floor 5", "Seed Zoë 🐝 · played on from a replay", ""));
        Totals totals = Totals.of(ModeName.CLASSIC, visit.vault);
        assertThat(List.of(totals.runs(), totals.wins(), totals.best())).containsExactly(12, 4, 4100);
        assertThat(Daily.streak(totals, "2026-03-02")).isEqualTo(2);
        assertThat(visit.told).isEmpty();
        assertThat(store.texts).doesNotContainKey("card-clash:history");
    }

    @Test
    void aWholeDeviceMigratesWithEachRunOnce() throws IOException {
        Json device = putDevice();

        Visit<ClassicRun> visit = open();
        new Visit<>(Modes.FORGE, store);

        assertThat(visit.told).isEmpty();
        assertThat(visit.state())
                .isEqualTo(stateIn(device.get("card-clash:classic:run").toString()));
        assertThat(visit.runs())
                .extracting(run -> run.standing().seed(), run -> run.standing().finished())
                .containsExactlyInAnyOrder(tuple("saved", true), tuple("put-away", false), tuple("forge-over", true));
        assertThat(visit.session.undoRestart()).isTrue();
        assertThat(visit.state())
                .isEqualTo(stateIn(device.get("card-clash:classic:previous-run").toString()));
        assertThat(visit.finish().start("next").leaderNames()).containsExactly("Ada", "Ada");
        assertThat(store.texts.keySet()).noneMatch(key -> key.endsWith("run"));
    }

    @Test
    void withNoRoomNothingOldIsRemovedAndPlayGoesOn() throws IOException {
        putDevice();
        Map<String, String> before = new TreeMap<>(store.texts);
        store.leaveRoom(0);

        Visit<ClassicRun> visit = open();
        assertThat(visit.warned).isTrue();
        assertThat(visit.session.undoRestart()).isTrue();
        String state = visit.play(2).state();
        assertThat(visit.session.resume()).isTrue();
        assertThat(visit.state()).isEqualTo(state);
        assertThat(store.texts).isEqualTo(before);

        store.makeRoom();
        assertThat(visit.play(1).warned).isFalse();
        assertThat(open().state()).isEqualTo(visit.state());
        assertThat(store.texts).doesNotContainKeys("card-clash:history", "card-clash:classic:run");
    }

    @Test
    void aScoreThatWaitedBehindUndoRestartIsEntered() throws IOException {
        put("classic:previous-run", fixture("classic/over"));
        put("classic:run", fixture("classic/battle"));

        assertThat(open().leaders()).extracting(Leader::points).containsExactly(3728);
    }

    @Test
    void anExportTakesTheRunsOfModesThatWereNeverOpened() throws IOException {
        put("forge:run", fixture("forge/shop"));
        FakeStore phone = new FakeStore();
        new Visit<>(Modes.CLASSIC, phone).restore(open().export());

        assertThat(new Visit<>(Modes.FORGE, phone).game().phaseId()).isEqualTo("shop");
    }

    @Test
    void aDamagedEntryCostsOnlyItself() throws IOException {
        put("history", fixture("history").replace("2026-03-02T18", "2026-02-30T18"));

        Visit<ClassicRun> visit = open();
        assertThat(visit.seeds()).containsExactly("Zoë 🐝");
        assertThat(visit.told)
                .containsExactly(
                        "Could not read part of the history: it is damaged. It is set aside, and all else is kept.");
        assertThat(visit.details).containsExactly("runs[0].ended is not a time");
    }
}
