package cardclash.editor;

import static org.assertj.core.api.Assertions.assertThat;

import cardclash.Books;
import cardclash.core.game.Listing;
import cardclash.core.game.Rulebook;
import cardclash.core.pack.Draft;
import cardclash.core.pack.Entry;
import cardclash.core.pack.Field;
import cardclash.core.pack.Kind;
import cardclash.core.pack.Problem;
import cardclash.core.rule.Vocabulary;
import cardclash.core.rule.Word;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class RulesInFormsTest {
    private static final List<Rulebook<?>> RULEBOOKS =
            Books.IDS.stream().<Rulebook<?>>map(Books::rulebook).toList();

    static List<String> modes() {
        return Books.IDS;
    }

    private static Checked checked(Draft draft) {
        return Checked.of(draft, RULEBOOKS, RULEBOOKS.get(0));
    }

    @ParameterizedTest
    @MethodSource("modes")
    void everyBuiltInRuleSaysTheSameAfterAFormHasWrittenIt(String mode) {
        Draft draft = new Draft("[pack]\nmode = " + mode);
        Checked builtIn = checked(draft);
        StringBuilder rewritten = new StringBuilder();
        for (Kind kind : builtIn.rulebook().schema().kinds()) {
            for (Entry entry : builtIn.catalog().all(kind)) {
                rewritten.append("[" + entry.key() + "]\n");
                for (Field<?> field : kind.fields()) {
                    if (field.vocabulary() != null && entry.has(field)) {
                        rewritten.append(field.key() + " = "
                                + Piece.written(Piece.read(entry.text(field), field.vocabulary())) + "\n");
                    }
                }
            }
        }
        Checked again = checked(draft.plus(rewritten.toString()));
        assertThat(again.problems()).isEmpty();
        assertThat(again.mode().catalogue()).isEqualTo(builtIn.mode().catalogue());
    }

    @ParameterizedTest
    @MethodSource("modes")
    void everyWordThatTheBuilderOffersReadsBackAsItself(String mode) {
        Checked builtIn = checked(new Draft("[pack]\nmode = " + mode));
        for (Vocabulary<?> words : builtIn.rulebook().schema().vocabularies()) {
            for (Word word : words.leading()) {
                List<Piece> pieces = new ArrayList<>(List.of(Piece.part(word, words, builtIn::anyId)));
                for (Word clause : word.usage().clauses()) {
                    Piece piece = Piece.part(word, words, builtIn::anyId);
                    piece.clauses.add(Piece.fresh(clause, words, builtIn::anyId));
                    pieces.add(piece);
                }
                for (Piece piece : pieces) {
                    String text = Piece.written(List.of(piece));
                    List<Piece> read = Piece.read(text, words);
                    assertThat(read).as(text).isNotNull();
                    assertThat(read.get(0).word).as(text).isEqualTo(word);
                    assertThat(Piece.written(read)).isEqualTo(text);
                }
            }
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "dmg 4, add 3 if rally, if hp > 2 and foe.rally or bleed else heal 1 + 2..3",
                "on turn every 2: foe.dmg 50% hp + 2 per 3 foe.bleed",
                "next(repeat 1; add 2)",
                "dmg 2, grow 1 forever"
            })
    void anIntricateRuleIsWrittenAsItWasRead(String rule) {
        Vocabulary<?> cards = Books.rulebook("auto").schema().vocabularies().get(0);
        assertThat(Piece.written(Piece.read(rule, cards))).isEqualTo(rule);
        assertThat(Piece.read(rule + "; bleeed 2", cards)).isNull();
    }

    @ParameterizedTest
    @MethodSource("modes")
    void whatAPlayerStartsFromHasNoProblem(String mode) throws IOException {
        Draft draft = Starters.pack(Books.rulebook(mode));
        Checked blank = checked(draft);
        for (Kind kind : blank.rulebook().schema().kinds()) {
            String entry = Starters.entry(kind, kind.entries() ? "new-one" : "", blank::anyId);
            assertThat(checked(draft.plus(entry)).problems()).as(entry).isEmpty();
        }
        Draft example = new Draft(Files.readString(Path.of("webapp/examples", mode + ".ini")));
        assertThat(checked(example).problems()).isEmpty();
        assertThat(example.keys())
                .filteredOn(key -> key.contains(" "))
                .noneMatch(key -> blank.catalog().find(key) != null);
    }

    @Test
    void theSoundEntriesOfAFaultyPackAreStillMade() {
        Checked checked = checked(
                new Draft(
                        "[pack]\nmode = classic\n[card good]\nrule = dmg 3\n[card bad]\nrule = dmgg 3\nwhat\n[start]\ndeck = bad"));
        assertThat(checked.problems()).extracting(Problem::line).containsExactly(6, 7);
        assertThat(checked.faulty()).contains("card bad", "start").doesNotContain("card good");
        assertThat(Listing.find(checked.mode().catalogue(), "card good").text()).isEqualTo("Deal 3 damage.");
    }
}
