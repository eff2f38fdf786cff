package cardclash.lab.cli;

import cardclash.lab.report.Report;
import cardclash.lab.report.ReportCodec;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Finished reports on disk, one file each: a line that checks the rest, then the report. */
record Cache(Path folder, Consumer<String> say) {
    static Path usersFolder() {
        String system = System.getProperty("os.name", "");
        String named = System.getenv(system.startsWith("Windows") ? "LOCALAPPDATA" : "XDG_CACHE_HOME");
        Path base = named != null && !named.isBlank()
                ? Path.of(SystemText.here().intact(named))
                : Path.of(System.getProperty("user.home"), system.startsWith("Mac") ? "Library/Caches" : ".cache");
        return base.resolve("card-clash-lab");
    }

    Report get(String key, Supplier<Report> compute) {
        Report report = read(key);
        if (report != null) {
            say.accept("From the cache; --no-cache plays it again.");
            return report;
        }
        report = compute.get();
        try {
            write(key, ReportCodec.write(report));
        } catch (IOException problem) {
            say.accept("The result was not cached in " + folder + ": " + problem);
        }
        return report;
    }

    private @Nullable Report read(String key) {
        try {
            String[] parts = Files.readString(folder.resolve(key)).split("\n", 2);
            return parts.length == 2 && parts[0].equals(Digest.of(key + parts[1])) ? ReportCodec.read(parts[1]) : null;
        } catch (IOException missingOrDamaged) {
            return null;
        }
    }

    private void write(String key, String body) throws IOException {
        if (!Files.isDirectory(folder)) {
            Files.createDirectories(folder);
        }
        Path draft = Files.createTempFile(folder, key, ".part");
        try {
            Files.writeString(draft, Digest.of(key + body) + "\n" + body);
            Files.move(draft, folder.resolve(key), StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(draft);
        }
    }
}
