package cardclash.core.rule;

import static org.assertj.core.api.Assertions.assertThat;

import cardclash.Books;
import cardclash.core.pack.Schema;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The reference is made from each word's help and example, so these must hold. */
class VocabularyTest {
    static List<String> modes() {
        return Books.IDS;
    }

    @ParameterizedTest
    @MethodSource("modes")
    void everyWordHasHelpAndAnExampleThatUsesIt(String mode) {
        Schema schema = Books.rulebook(mode).schema();
        List<Word> words = schema.vocabularies().stream()
                .flatMap(vocabulary -> vocabulary.all().stream())
                .toList();
        assertThat(words).isNotEmpty().allSatisfy(word -> {
            assertThat(word.usage().help()).as(word.usage().id()).matches("[^|\n]+[.\"]");
            assertThat(schema.vocabularies())
                    .as(word.usage().example())
                    .anyMatch(vocabulary -> readsWith(word, vocabulary, schema));
        });
    }

    private static boolean readsWith(Word word, Vocabulary<?> vocabulary, Schema schema) {
        Notes notes = new Notes(schema.title(), schema.vocabularies());
        return vocabulary.parse(word.usage().example(), notes).words().contains(word)
                && notes.problems().isEmpty();
    }
}
