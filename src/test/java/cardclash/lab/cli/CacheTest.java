package cardclash.lab.cli;

import static org.assertj.core.api.Assertions.assertThat;

import cardclash.Books;
import cardclash.classic.run.ClassicRun;
import cardclash.core.playbook.StudyBook;
import cardclash.lab.Studies;
import cardclash.lab.report.JsonReport;
import cardclash.lab.report.Report;
import cardclash.lab.report.TextReport;
import cardclash.lab.study.Workers;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CacheTest {
    @TempDir
    Path folder;

    private final AtomicInteger steps = new AtomicInteger();
    private final List<String> said = new ArrayList<>();

    private static Request<ClassicRun> request(StudyBook<ClassicRun> book) {
        Analyses.Entry priority = new Registry<>("analysis", Analyses.all(), Analyses.Entry::name).get("priority");
        return new Request<>(
                priority,
                new Subject<>(Studies.registered(book), book, book, List.of(), List.of()),
                null,
                null,
                "1",
                10,
                10,
                Map.of(),
                List.of());
    }

    private String ask(Path cache, StudyBook<ClassicRun> book) {
        steps.set(0);
        Request<ClassicRun> request = request(book);
        Workers workers = new Workers(2, (step, done, total) -> steps.incrementAndGet());
        Report report = new Cache(cache, said::add).get(request.cacheKey(), () -> request.answer(workers));
        return TextReport.of(request.heading(), report) + JsonReport.of(request.heading(), report);
    }

    @Test
    void aSecondCallPlaysNothingUntilACardChanges() {
        String first = ask(folder, Books.CLASSIC);
        assertThat(ask(folder, Books.CLASSIC)).isEqualTo(first);
        assertThat(steps).hasValue(0);
        ask(folder, Books.with(Books.CLASSIC, "strike.damage", 7));
        assertThat(steps).hasPositiveValue();
    }

    @Test
    void aDamagedEntryIsRecomputedAndMended() throws IOException {
        String first = ask(folder, Books.CLASSIC);
        Path entry = folder.resolve(request(Books.CLASSIC).cacheKey());
        String whole = Files.readString(entry);
        for (String damaged : List.of(
                "", whole.substring(0, 100), whole.replace("strike", "strife").replace("0.", "1."))) {
            Files.writeString(entry, damaged);
            assertThat(ask(folder, Books.CLASSIC)).isEqualTo(first);
            assertThat(entry).hasContent(whole);
        }
        assertThat(folder.toFile().list()).hasSize(1);
    }

    @Test
    void aCacheThatCannotBeWrittenCostsOnlyAWarning() throws IOException {
        assertThat(ask(Files.createFile(folder.resolve("file")), Books.CLASSIC)).contains("Content hash");
        assertThat(said).singleElement().asString().contains("not cached");
    }

    @Test
    void theCommandLineStoresFitsButNeverSimulations() {
        String cache = "--cache-dir=" + folder;
        assertThat(Cli.run("simulate", "--games=5", cache).code()).isZero();
        assertThat(Cli.run("priority", "--games=5", cache, "--no-cache").code()).isZero();
        assertThat(folder).isEmptyDirectory();
        assertThat(Cli.run("priority", "--games=5", cache, "--threads=1").err()).doesNotContain("From the cache");
        assertThat(Cli.run("priority", "--games=5", cache, "--threads=2").err()).contains("From the cache");
        assertThat(Cli.run("priority", "--games=5", cache, "--deck=5").err()).doesNotContain("From the cache");
    }
}
