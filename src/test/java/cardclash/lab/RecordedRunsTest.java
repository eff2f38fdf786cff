package cardclash.lab;

import static org.assertj.core.api.Assertions.assertThat;

import cardclash.Books;
import cardclash.core.game.Game;
import cardclash.core.game.Listing;
import cardclash.core.game.Replay;
import cardclash.core.pack.PackStack;
import cardclash.core.playbook.StudyBook;
import cardclash.lab.cli.Registry;
import cardclash.store.ModeName;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Runs recorded with commit 5d4c6c2. Each line is a replay code, then what that commit made of it. */
class RecordedRunsTest {
    static List<String> modes() {
        return Registry.MODES.names();
    }

    @ParameterizedTest
    @MethodSource("modes")
    void eachPlaysAsItDidAndBetweenThemTheyUseEveryId(String mode) throws IOException {
        StudyBook<?> book = Books.of(mode, new PackStack(1, List.of()));
        Set<String> used = new TreeSet<>();
        for (String line : Files.readAllLines(Path.of("src/test/resources/replays/every-id", mode + ".txt"))) {
            String[] codeAndStory = line.split(" ", 2);
            Trace trace = new Trace(book, codeAndStory[0]);
            assertThat(trace.story).as(codeAndStory[0]).isEqualTo(codeAndStory[1]);
            used.addAll(trace.used);
        }
        assertThat(book.mode().catalogue()).map(Listing::id).isSubsetOf(used);
    }

    /** Each line is a code that holds a pack, then its score. */
    @Test
    void codesWithPacksPlayToTheirScores() throws IOException {
        List<String> lines = Files.readAllLines(Path.of("src/test/resources/replays/with-packs.txt"));
        assertThat(lines).hasSameSizeAs(modes()).allSatisfy(line -> {
            Replay replay = Replay.decode(line.substring(0, line.indexOf(' ')));
            String mode = ModeName.withInitial(replay.initial(), "replay").id();
            Game<?> game = replay.play(
                    Books.of(mode, PackStack.of(1, replay.packs())).mode(),
                    replay.moves().size());
            assertThat(line).endsWith(" " + game.score());
        });
    }
}
