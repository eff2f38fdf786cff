package cardclash.site;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PackEmbedderTest {
    @TempDir
    Path mode;

    @Test
    void anEntryOrAFileBeginsANewEdition() throws IOException {
        assertThat(PackEmbedder.earlierEditions(mode, List.of("[card a]\n# since = 5")))
                .isEmpty();
        assertThat(PackEmbedder.earlierEditions(mode, List.of("[card a]\nsince = 2")))
                .containsExactly("");

        Files.writeString(Files.createDirectory(mode.resolve("editions")).resolve("2.ini"), "two");
        assertThat(PackEmbedder.earlierEditions(mode, List.of("[card a]\nsince = 2")))
                .containsExactly("", "two");
    }
}
