package cardclash.lab;

import static org.assertj.core.api.Assertions.assertThat;

import cardclash.core.playbook.StudyBook;
import cardclash.lab.cli.Registry;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** A link must never play out differently than it was recorded, so a change of rules needs a new version. */
class RulesVersionTest {
    static List<String> modes() {
        return Registry.MODES.names();
    }

    /** {@link RecordedRunsTest} holds the rules to what they were. This holds the numbers that no run of it meets. */
    @ParameterizedTest
    @MethodSource("modes")
    void theContentIsThatWhichItsVersionWasRecordedWith(String mode) throws IOException {
        StudyBook<?> book = Registry.MODES.get(mode).book();
        Path file = Path.of(
                "src/test/resources/replays", mode + "-" + book.mode().ruleset().version() + ".txt");

        assertThat(Files.readString(file).strip())
                .as("The content of %s has changed, so it needs a new rulesVersion", mode)
                .endsWith("content " + Integer.toHexString(book.fingerprint().hashCode()));
    }
}
