package cardclash.lab.cli;

import static org.assertj.core.api.Assertions.assertThat;

import cardclash.Books;
import cardclash.core.game.Mode;
import cardclash.core.game.Replay;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PackCommandsTest {
    private static final String PACKS = "src/test/resources/packs/";

    @TempDir
    Path folder;

    private String file(String text, Charset charset) throws IOException {
        return Files.write(Files.createTempFile(folder, "pack", ".txt"), text.getBytes(charset))
                .toString();
    }

    private String file(String text) throws IOException {
        return file(text, StandardCharsets.UTF_8);
    }

    @ParameterizedTest
    @ValueSource(strings = {"classic", "forge", "auto"})
    void aPackChoosesItsModeAndPlaysInEveryCommand(String mode) {
        String pack = " --pack " + PACKS + mode + ".ini";
        assertThat(Cli.json("check" + pack).getAsJsonArray("problems")).isEmpty();
        assertThat(Cli.json("content" + pack).toString()).contains("\"sting\"", "\"drone-bee\"");
        assertThat(Cli.json("priority --games 20 --no-cache --quiet" + pack).toString())
                .contains("\"sting\"");
        assertThat(Cli.json("simulate --bot random --games 50" + pack).get("meanScore"))
                .isNotEqualTo(Cli.json("simulate --bot random --games 50 --mode " + mode)
                        .get("meanScore"));

        JsonObject played = Cli.json("play --bot random --set sting.damage=20" + pack);
        Replay replay = Replay.decode(played.get("replay").getAsString());
        Mode<?> rules = Books.of(mode, Books.rulebook(mode).stackOf(replay)).mode();
        assertThat(rules.catalogue())
                .anyMatch(card -> card.id().equals("sting") && card.text().contains("20"));
        assertThat(replay.play(rules, replay.moves().size()).score())
                .isEqualTo(played.get("score").getAsInt());
    }

    @Test
    void problemsComeWithTheirLinesAndExitCode2() throws IOException {
        String file = file("[pack]\nmode = forge\n[card a]\nrule = bleeed 2\ncost = 99\n");
        Cli checked = Cli.run("check", "--pack", file, "--json");
        JsonObject document = JsonParser.parseString(checked.out()).getAsJsonObject();
        assertThat(checked.code()).isEqualTo(2);
        assertThat(document.has("code")).isFalse();
        assertThat(document.getAsJsonArray("problems"))
                .map(problem -> problem.getAsJsonObject().get("line").getAsInt())
                .containsExactly(4, 5);

        Cli played = Cli.run("play", "--pack", file, "--json");
        assertThat(List.of(played.code(), played.out())).containsExactly(2, "");
        assertThat(played.err())
                .contains(file + ", line 4: \"bleeed\" is not a word of Signal Forge. Did you mean \"bleed\"?");
    }

    @Test
    void aFileInAnyEncodingThatEditorsMarkGivesTheSameLink() throws IOException {
        String text = Files.readString(Path.of(PACKS, "classic.ini"));
        JsonObject clean = Cli.json("check --pack " + PACKS + "classic.ini");
        for (Charset charset : List.of(StandardCharsets.UTF_8, StandardCharsets.UTF_16LE, StandardCharsets.UTF_16BE)) {
            String resaved = file("\uFEFF" + text.replace("\n", "\r\n"), charset);
            assertThat(JsonParser.parseString(
                            Cli.run("check", "--json", "--pack", resaved).out()))
                    .isEqualTo(clean);
        }
    }

    @Test
    void whatCannotBeReadIsRefusedWithTheCause() throws IOException {
        String head = "[pack]\nmode = classic\n";
        Map.of(
                        file(head + "name = Épée", StandardCharsets.ISO_8859_1), "line 3: This line could not be read",
                        file(head + "#".repeat(5_000_000)), "256 KB",
                        folder.toString(), "it is a folder",
                        folder.resolve("none").toString(), "there is no such file")
                .forEach((file, cause) -> {
                    Cli result = Cli.run("check", "--pack", file);
                    assertThat(result.code()).isEqualTo(2);
                    assertThat(result.out() + result.err()).contains(cause);
                });
        assertThat(Cli.lab("play --mode auto --pack " + PACKS + "classic.ini").err())
                .contains("Here it must be auto");
    }

    @ParameterizedTest
    @ValueSource(strings = {"classic", "forge", "auto"})
    void theReferenceInTheDocsIsTheOneThatTheLabPrints(String mode) {
        assertThat(Path.of("docs/packs", mode + ".md"))
                .as("Run: java -jar target/card-clash-lab.jar reference --mode %1$s > docs/packs/%1$s.md", mode)
                .usingCharset(StandardCharsets.UTF_8)
                .hasContent(Cli.lab("reference --mode " + mode).out());
    }

    @Test
    void anEditionIsOneThatExists() {
        assertThat(Cli.json("play --edition 1")).isEqualTo(Cli.json("play"));
        assertThat(Cli.lab("play --edition 99").err()).contains("--edition", "99");
    }
}
