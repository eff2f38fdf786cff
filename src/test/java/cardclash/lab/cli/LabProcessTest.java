package cardclash.lab.cli;

import static org.assertj.core.api.Assertions.assertThat;

import cardclash.Shell;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The lab as a script runs it, with real streams and a real locale. */
@EnabledOnOs(value = OS.LINUX, disabledReason = "needs /dev/full and Linux's locales")
class LabProcessTest {
    @TempDir
    Path folder;

    private Shell run(String locale, String line) throws IOException, InterruptedException {
        return Shell.run(
                folder,
                Map.of(
                        "LC_ALL",
                        locale,
                        "JAVA",
                        System.getProperty("java.home") + "/bin/java",
                        "CLASSPATH",
                        System.getProperty("java.class.path")),
                "lab() { \"$JAVA\" -XX:TieredStopAtLevel=1 cardclash.lab.cli.Lab \"$@\"; }\n" + line);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "lab simulate --bot random --games 5 --json --quiet >/dev/full",
                "lab --help >/dev/full",
                "lab content >&-",
                "mkfifo pipe; true <pipe & exec >pipe; wait; lab play --bot random"
            })
    void lostOutputIsAFailure(String line) throws Exception {
        Shell result = run("C", line);
        assertThat(result.code()).isEqualTo(3);
        assertThat(result.err()).hasLineCount(1).startsWith("Cannot write standard output");
    }

    @Test
    void soIsALostReportFile() throws Exception {
        Shell result = run("C", "lab simulate --bot random --games 5 --quiet --html /dev/full");
        assertThat(result.code()).isEqualTo(3);
        assertThat(result.err()).hasLineCount(1).contains("--html cannot write /dev/full", "No space left");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "lab play --seed café",
                "lab simulate --games 5 --seed=café",
                "lab simulate --games 5 --html café.html",
                "export XDG_CACHE_HOME=café; lab priority --games 5"
            })
    void whatTheLocaleGarbledIsRefused(String line) throws Exception {
        Shell result = run("C", line);
        assertThat(result.code()).isEqualTo(2);
        assertThat(result.out()).isEmpty();
        assertThat(result.err()).hasLineCount(1).contains("caf", "US-ASCII", "LC_ALL=C.UTF-8");
    }

    @Test
    void theAdvisedLocalePlaysTheSeedAsTyped() throws Exception {
        assertThat(run("C.UTF-8", "lab play --bot random --json --seed café").out())
                .contains("café")
                .isEqualTo(Cli.lab("play --bot random --json --seed café").out());
    }

    @Test
    void outputIsUtf8InAnyLocale() throws Exception {
        assertThat(run("C", "lab content --mode forge").out())
                .contains("★")
                .isEqualTo(Cli.lab("content --mode forge").out());
    }
}
