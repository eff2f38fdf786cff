package cardclash.lab;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.fail;

import cardclash.core.data.IntList;
import cardclash.core.data.Json;
import cardclash.core.data.Rng;
import cardclash.core.game.Events;
import cardclash.core.game.Game;
import cardclash.core.game.Replay;
import cardclash.core.playbook.StudyBook;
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

    @ParameterizedTest
    @MethodSource("modes")
    void theRulesAreThoseThatTheirVersionWasRecordedWith(String mode) throws IOException {
        StudyBook<?> book = Registry.MODES.get(mode);
        Path file =
                Path.of("src/test/resources/replays", mode + "-" + book.mode().rulesVersion() + ".txt");
        if (!Files.exists(file)) {
            String code = Cli.json("play --bot greedy --seed pinned --mode " + mode)
                    .get("replay")
                    .getAsString();
            Files.write(file, List.of(code, story(book, code)));
            fail("Recorded %s for the new rules version. Commit it in place of the old one.", file);
        }
        List<String> recorded = Files.readAllLines(file);
        assertThat(story(book, recorded.get(0)))
                .as("The rules of %s have changed. Raise its rulesVersion and run this test again", mode)
                .isEqualTo(recorded.get(1));
    }

    /** Digests of every state on the way, and of the content's numbers, since one run meets only some of them. */
    private static <G extends Game<G>> String story(StudyBook<G> book, String code) {
        Replay replay = Replay.decode(code);
        G game = replay.play(book.mode(), 0);
        IntList legal = new IntList();
        int trail = 0;
        for (int action : replay.moves().toArray()) {
            if (game.refusal(action) != null) {
                return "a move is refused: " + game.refusal(action);
            }
            game.apply(action, Events.NONE);
            game.legal(legal);
            String health = book.inBattle(game) ? book.ownHealth(game) + ":" + book.enemyHealth(game) : "";
            trail = Rng.derive(
                    trail, (game.score() + game.phaseId() + game.cardPlays() + Json.of(legal) + health).hashCode());
        }
        return "score " + game.score() + ", stage " + game.stage() + ", trail " + Integer.toHexString(trail)
                + ", content " + Integer.toHexString(book.fingerprint().hashCode());
    }
}
