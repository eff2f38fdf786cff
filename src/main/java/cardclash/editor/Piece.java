package cardclash.editor;

import cardclash.core.data.Lists;
import cardclash.core.data.Text;
import cardclash.core.rule.Notes;
import cardclash.core.rule.Phrase;
import cardclash.core.rule.Role;
import cardclash.core.rule.Slot;
import cardclash.core.rule.Vocabulary;
import cardclash.core.rule.Word;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** A {@link Phrase} that a form can change, and write out again in the notation. */
public final class Piece {
    private static final int USUAL_NUMBER = 2;

    public final Word word;
    public Phrase.Side side = Phrase.Side.USUAL;
    public Sum amount = new Sum(1);
    public int choice;
    public boolean flag;
    public final List<String> ids = new ArrayList<>();
    public final List<Piece> inner = new ArrayList<>();
    public final List<Piece> clauses = new ArrayList<>();
    public final List<Proviso> condition = new ArrayList<>();
    public @Nullable Piece otherwise;
    public @Nullable Piece moment;

    private Piece(Word word) {
        this.word = word;
    }

    /** Null if the rule has a mistake, since its pieces would then leave something out. */
    public static @Nullable List<Piece> read(String rule, Vocabulary<?> vocabulary) {
        Notes notes = new Notes("", List.of());
        List<Piece> pieces = of(vocabulary.parse(rule, notes).parts());
        return notes.problems().isEmpty() ? pieces : null;
    }

    private static List<Piece> of(List<? extends Phrase<?>> phrases) {
        List<Piece> pieces = new ArrayList<>();
        for (Phrase<?> phrase : phrases) {
            pieces.add(of(phrase));
        }
        return pieces;
    }

    private static Piece of(Phrase<?> phrase) {
        Piece piece = new Piece(phrase.word());
        piece.side = phrase.side();
        piece.amount = Sum.of(phrase.amount());
        piece.choice = phrase.choice();
        piece.flag = phrase.flag();
        piece.ids.addAll(phrase.ids());
        piece.inner.addAll(of(phrase.inner().parts()));
        piece.clauses.addAll(of(phrase.clauses()));
        if (phrase.condition() != null) {
            Proviso.flatten(phrase.condition(), false, piece.condition);
        }
        piece.otherwise = phrase.otherwise() == null ? null : of(phrase.otherwise());
        piece.moment = phrase.moment() == null ? null : of(phrase.moment());
        return piece;
    }

    /** A word on its own, with the numbers and ids of its example where that can be read here. {@code anyId} gives an id of a kind. */
    public static Piece fresh(Word word, Vocabulary<?> vocabulary, UnaryOperator<String> anyId) {
        Piece piece = new Piece(word);
        Piece example = exampleOf(word, vocabulary);
        for (Slot slot : word.usage().slots()) {
            switch (slot.type()) {
                case AMOUNT, NUMBER ->
                    piece.amount = new Sum(
                            example != null && example.amount.terms.isEmpty()
                                    ? example.amount.plain
                                    : Math.max(slot.least(), Math.min(slot.most(), USUAL_NUMBER)));
                case ID, IDS ->
                    piece.ids.addAll(
                            example != null
                                    ? example.ids
                                    : List.of(anyId.apply(slot.names().get(0))));
                case RULE ->
                    piece.inner.add(
                            example != null
                                    ? example.inner.get(0)
                                    : fresh(vocabulary.nested().leading().get(0), vocabulary.nested(), anyId));
                case CHOICE, FLAG -> {}
            }
        }
        return piece;
    }

    /** As {@link #fresh}, for a part of a rule: an effect gets a moment if it needs one. */
    public static Piece part(Word word, Vocabulary<?> vocabulary, UnaryOperator<String> anyId) {
        Piece piece = fresh(word, vocabulary, anyId);
        if (piece.isEffect() && vocabulary.needsTriggers()) {
            piece.moment = new Piece(vocabulary.moments().get(0));
        }
        return piece;
    }

    private static @Nullable Piece exampleOf(Word word, Vocabulary<?> vocabulary) {
        String example = word.usage().example();
        List<Piece> parts = read(example, vocabulary);
        if (parts == null && vocabulary.needsTriggers()) {
            parts = read("on " + vocabulary.moments().get(0).usage().id() + ": " + example, vocabulary);
        }
        for (Piece part : parts == null ? List.<Piece>of() : parts) {
            for (Piece piece : Lists.plus(part.clauses, part)) {
                if (piece.word.equals(word)) {
                    return piece;
                }
            }
        }
        return null;
    }

    public boolean isEffect() {
        return word.usage().role() == Role.EFFECT;
    }

    public static String written(List<Piece> rule) {
        List<String> parts = new ArrayList<>();
        for (Piece part : rule) {
            parts.add(part.written());
        }
        return String.join("; ", parts);
    }

    private String written() {
        StringBuilder text = new StringBuilder();
        if (moment != null) {
            text.append("on ").append(moment.head());
            for (Piece clause : moment.clauses) {
                text.append(' ').append(clause.head());
            }
            text.append(": ");
        }
        text.append(side == Phrase.Side.USUAL ? "" : Text.idOf(side) + ".").append(head());
        for (Piece clause : clauses) {
            text.append(", ").append(clause.written());
        }
        // Without the comma, the condition would belong to the last clause.
        text.append(clauses.isEmpty() || condition.isEmpty() ? "" : ",").append(Proviso.written(condition));
        return text + (otherwise == null || condition.isEmpty() ? "" : " else " + otherwise.written());
    }

    private String head() {
        List<String> words = new ArrayList<>();
        for (Slot slot : word.usage().slots()) {
            words.add(
                    switch (slot.type()) {
                        case AMOUNT, NUMBER -> amount.written();
                        case CHOICE -> slot.names().get(choice);
                        case ID, IDS -> String.join(" ", ids);
                        case FLAG -> flag ? slot.names().get(0) : "";
                        case RULE -> "(" + written(inner) + ")";
                    });
        }
        words.add(word.usage().isInfix() ? 1 : 0, word.usage().id());
        return Text.trim(String.join(" ", words)).replace(" (", "(");
    }
}
