package cardclash.store;

import static org.assertj.core.api.Assertions.assertThat;

import cardclash.Modes;
import cardclash.core.data.Json;
import cardclash.core.pack.Draft;
import cardclash.editor.Desk;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class KeptPacksTest {
    private final FakeStore store = new FakeStore();
    private int made;

    private Desk desk(FakeStore device) {
        return new Desk(new Visit<>(Modes.CLASSIC, device).vault, () -> "id" + made++);
    }

    @Test
    void aVisitorIsStoredOnlyOnceItIsChanged() {
        Desk desk = desk(store);
        desk.show(new Draft("[pack]"));
        assertThat(store.texts).isEmpty();
        desk.change(new Draft("not even a pack"), "", 0);
        assertThat(desk(store).packs()).containsOnlyKeys("id0").containsValue("not even a pack");
    }

    @Test
    void aBurstOfTypingIsOneStepToUndo() {
        Desk desk = desk(store);
        desk.change(new Draft("a"), "name", 0);
        desk.change(new Draft("ab"), "name", 300);
        desk.change(new Draft("abc"), "name", 5000);
        desk.undo();
        assertThat(desk.draft().text()).isEqualTo("ab");
        desk.undo();
        assertThat(desk.draft().text()).isEmpty();
        desk.redo();
        assertThat(desk(store).packs()).containsValue("ab");
    }

    @Test
    void twoTabsKeepEachOthersPacks() {
        Desk one = desk(store);
        Desk two = desk(store);
        one.change(new Draft("one"), "", 0);
        two.change(new Draft("two"), "", 0);
        one.change(new Draft("one more"), "", 0);
        assertThat(two.packs().values()).containsExactly("two", "one more");
        two.open(one.id());
        one.change(new Draft("newer"), "", 0);
        assertThat(two.catchUp()).isTrue();
        two.undo();
        assertThat(two.draft().text()).isEqualTo("one more");
    }

    @Test
    void aBackupCarriesPacksAndKeepsBothVersionsOfOne() throws IOException {
        store.put(Vault.PREFIX + "workshop", Files.readString(Path.of("src/test/resources/packs/workshop-1.json")));
        RunReader none = (mode, document) -> null;
        Json file = Backup.parse(Backup.export(new Visit<>(Modes.CLASSIC, store).vault, none, new FakeCalendar()));
        Desk desk = desk(store);
        desk.open("k3v9xq2m");
        String old = desk.draft().text();
        desk.change(new Draft(old + "# more"), "", 0);
        for (int twice = 0; twice < 2; twice++) {
            Backup.read(file, none).restore(new Visit<>(Modes.CLASSIC, store).vault, none, new FakeCalendar());
        }
        assertThat(old).contains("# Bees!", "🐝");
        assertThat(desk.packs().values()).containsExactlyInAnyOrder(old, old + "# more");
    }
}
