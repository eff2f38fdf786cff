package cardclash.site;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class WebappTest {
    @Test
    void theCreditsNameEveryLicenceAndTeaVmsNotice() throws IOException {
        Path licences = Path.of("webapp", "licences");
        assertThat(Pattern.compile("[\\w.-]+\\.txt")
                        .matcher(Files.readString(licences.resolve("credits.txt")))
                        .results()
                        .map(MatchResult::group))
                .hasSameElementsAs(Folders.files(licences).stream()
                        .map(file -> Folders.address(licences, file))
                        .filter(name -> !name.equals("credits.txt"))
                        .toList());
        assertThat(licences.resolve("teavm-notice.txt")).content().contains("Alexey Andreev", "Joda.org");
    }

    @Test
    void theLoaderAvoidsTheNewOperatorsThatAnOldBrowserCannotParse() throws IOException {
        assertThat(Minifier.script(Files.readString(Path.of("webapp", "loader.js"))))
                .doesNotContain("?.", "??", "||=", "&&=", "catch {", "{ ...");
    }
}
