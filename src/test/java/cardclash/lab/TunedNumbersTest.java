package cardclash.lab;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import cardclash.Books;
import cardclash.auto.Auto;
import cardclash.auto.content.Content;
import cardclash.core.data.Identified;
import cardclash.core.game.Game;
import cardclash.core.game.Listing;
import cardclash.core.pack.PackStack;
import cardclash.core.playbook.StudyBook;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class TunedNumbersTest {
    static List<StudyBook<?>> books() {
        return List.of(Books.CLASSIC, Books.FORGE, Books.AUTO);
    }

    /** {@link RecordedRunsTest} holds edition 1's rules. This holds the numbers that no run of it meets, and their names. */
    @ParameterizedTest
    @MethodSource("books")
    void editionOneHasEveryNumberOfTheRelease(StudyBook<?> today) throws IOException {
        String mode = today.mode().id();
        assertThat(Books.numbers(Books.of(mode, new PackStack(1, List.of()))).entrySet())
                .map(Object::toString)
                .containsAll(Files.readAllLines(Path.of("src/test/resources/editions/1", mode + ".txt")));
    }

    @ParameterizedTest
    @MethodSource("books")
    void everyNumberCanBeSetAndThenShowsInTheText(StudyBook<?> book) {
        List<Listing> catalogue = book.mode().catalogue();
        List<String> unseen = new ArrayList<>();
        Books.numbers(book).forEach((field, old) -> {
            int value = field.equals("balance.potionPicks") ? 1 : Math.abs(old) >= 10 ? old - old / 5 : old + 1;
            StudyBook<?> changed = Books.with(book, field, value);
            assertThat(Books.numbers(changed)).containsEntry(field, value);
            if (!field.startsWith("balance.")
                    && !field.startsWith("limits.")
                    && !field.contains("Step")
                    && !field.endsWith("PerWin")
                    && changed.mode().catalogue().equals(catalogue)) {
                unseen.add(field);
            }
        });
        assertThat(unseen).isEmpty();
    }

    @ParameterizedTest
    @MethodSource("books")
    <G extends Game<G>> void aNumberSetToItselfChangesNoRun(StudyBook<G> book) {
        String field = Books.numbers(book).keySet().iterator().next();
        StudyBook<G> same = Books.with(book, field, Books.numbers(book).get(field));
        assertThat(endings(same)).isEqualTo(endings(book));
    }

    private static <G extends Game<G>> List<String> endings(StudyBook<G> book) {
        List<String> endings = new ArrayList<>();
        Sweep.states(book, 50, game -> {
            if (game.over()) {
                endings.add(game.save().toString());
            }
        });
        return endings;
    }

    @ParameterizedTest
    @MethodSource("books")
    <G extends Game<G>> void aFillerWithoutDamageStopsWinning(StudyBook<G> book) {
        String field = book.items().get(book.filler()).id() + ".damage";
        StudyBook<G> harmless = Books.with(book, field, 0);
        assertThat(Sweep.wins(harmless, 1, 100)).isLessThan(Sweep.wins(book, 1, 100));
    }

    @ParameterizedTest
    @MethodSource("books")
    void aBadNumberIsNamed(StudyBook<?> book) {
        String field = book.items().get(book.filler()).id() + ".damage";
        assertThatThrownBy(() -> Books.with(book, field, -1)).hasMessage(field + " must be from 0 to 999, not -1.");
    }

    /** The catalogue shows neither, as it reads at level 0 and before any win. */
    @Test
    void aStepOrAGainPerWinChangesTheLaterText() {
        Content content = Books.with(Books.AUTO, Map.of("saint.hpGoal", 50, "saint.hpGoalPerWin", 9))
                .mode()
                .content();
        assertThat(Identified.find(content.heroes(), "saint").text(2).plain()).contains("68");
        assertThat(Books.with(Books.CLASSIC, "strike.damageStep", 10)
                        .mode()
                        .content()
                        .cards()
                        .get(0)
                        .text(1))
                .isEqualTo("Deal 16 damage.");
    }

    @Test
    void balanceFieldsReachTheBalance() {
        Auto mode = Books.with(Books.AUTO, Map.of("balance.lives", 7, "limits.rounds", 9))
                .mode();
        assertThat(List.of(
                        mode.content().balance().lives(),
                        mode.content().limits().rounds()))
                .containsExactly(7, 9);
    }
}
