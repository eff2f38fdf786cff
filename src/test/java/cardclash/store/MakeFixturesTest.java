package cardclash.store;

import cardclash.classic.Classic;
import java.nio.file.Files;
import java.io.IOException;
import java.util.List;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
class MakeFixturesTest {
    @Test void make() throws IOException {
        Path dir = SaveContract.FIXTURES.resolve("format-1");
        Files.createDirectories(dir.resolve("classic"));
        for (var e : SaveFuzzer.realSaves(Classic.MODE).entrySet()) Files.writeString(dir.resolve("classic/" + e.getKey() + ".json"), e.getValue().get(e.getValue().size() / 2) + "\n");
        FakeStore s = new FakeStore();
        s.put("card-clash:classic:run", "{\"cut");
        var v = new Visit<>(Classic.MODE, s).start("a").finish().enter("Zoë 🐝").start("b").finish().enter("Ada").start("c").play(5);
        v.vault.write(Settings.SLOT, Settings.DEFAULTS.with(Setting.SPEED, "fast"));
        new Profile(ModeName.CLASSIC, v.vault).raise("best-stage", 4);
        for (String n : List.of("settings", "classic:leaders", "classic:profile")) Files.writeString(dir.resolve(n.replace("classic:", "") + ".json"), v.vault.text(n) + "\n");
        Files.writeString(dir.resolve("export.json"), Backup.export(v.vault));
    }
}
