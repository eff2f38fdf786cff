package cardclash.site;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class ArtTest {
    @Test
    void everyEmojiInTheSourcesHasADrawing() throws IOException {
        assertThat(EmojiScanner.codesUnder(Path.of("src/main")))
                .isNotEmpty()
                .allSatisfy(code -> assertThat(Path.of("webapp/art", code + ".svg"))
                        .as("An emoji has no drawing. Run scripts/update-art")
                        .isRegularFile());
    }

    @Test
    void aSequenceIsOneEmojiNamedWithoutItsSelector() {
        assertThat(EmojiScanner.codesIn("f(\"⚔️ 🧙‍♀️👍🏽\", \"⚡ 2/3\", \"1️⃣\")"))
                .containsExactlyInAnyOrder("2694", "1f9d9-200d-2640", "1f44d-1f3fd", "26a1", "31-20e3");
    }

    @Test
    void onlyStringsAreScanned() {
        assertThat(EmojiScanner.codesIn(
                        "// \"🔥\"\n/* \"🐉\" */ f('\"', \"// \\\"💀\", \"\"\"\n\"✨\" \"\"\", \"\\u2694\")"))
                .containsExactlyInAnyOrder("1f480", "2728", "2694");
    }

    @Test
    void typographyIsNotEmoji() {
        assertThat(EmojiScanner.codesIn("\"×2 · → ★ ✓ … © #1\"")).isEmpty();
    }
}
