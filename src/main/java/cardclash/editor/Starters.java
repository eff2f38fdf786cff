package cardclash.editor;

import cardclash.core.data.Text;
import cardclash.core.game.Rulebook;
import cardclash.core.pack.Catalog;
import cardclash.core.pack.Draft;
import cardclash.core.pack.Field;
import cardclash.core.pack.Kind;
import cardclash.core.playbook.Rating;
import cardclash.core.rule.Slot;
import cardclash.core.rule.Vocabulary;
import cardclash.core.rule.Word;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The text that a new pack or entry starts with. It has no problem, and does something. */
public final class Starters {
    private static final int HP = 20;
    private static final int ATTACK = 5;
    private static final int DAMAGE = 6;
    private static final String HIT = "dmg";
    private static final String RULE = "rule";

    private Starters() {}

    /** With one card, so that there is a face to look at. */
    public static Draft pack(Rulebook<?> rulebook) {
        Draft empty = new Draft("[pack]\nname = My Pack\nmode = " + rulebook.id() + "\n");
        Kind first = rulebook.schema().kinds().get(0);
        return empty.plus(entry(first, "my-" + first.id(), kind -> kind));
    }

    /** An id like this one that is neither in the draft nor built in. */
    public static String freeId(String kind, String wanted, Draft draft, Catalog builtIn) {
        String stem = wanted.substring(0, Math.min(wanted.length(), Kind.MAX_NAME - 5));
        String id = stem;
        List<String> keys = draft.keys();
        for (int n = 2; keys.contains(kind + " " + id) || builtIn.find(kind + " " + id) != null; n++) {
            id = stem + "-" + n;
        }
        return id;
    }

    public static String entry(Kind kind, String id, UnaryOperator<String> anyId) {
        StringBuilder text = new StringBuilder("[" + Text.trim(kind.id() + " " + id) + "]\n");
        boolean hasNumber = false;
        for (Field<?> field : kind.entries() ? kind.fields() : List.<Field<?>>of()) {
            Slot shape = field.shape();
            Vocabulary<?> vocabulary = field.vocabulary();
            Field<?> shortForm = shortFormOf(field, kind);
            if (shape != null && shape.type() == Slot.Type.CHOICE && !field.equals(Rating.ROLE)) {
                text.append(field.key() + " = " + shape.names().get(0) + "\n");
            } else if (field.isNeeded() && shape != null && shape.type() == Slot.Type.NUMBER) {
                text.append(field.key() + " = " + HP + "\n");
                hasNumber = true;
            } else if (field.isNeeded() && shortForm != null) {
                text.append(shortForm.key() + " = " + ATTACK + "\n");
            } else if (vocabulary != null && (field.isNeeded() || field.key().equals(RULE)) && !hasNumber) {
                text.append(field.key() + " = " + rule(vocabulary, anyId) + "\n");
            } else if (field.isNeeded()) {
                text.append(field.key() + " = Go on\n");
            }
        }
        return text.toString();
    }

    private static @Nullable Field<?> shortFormOf(Field<?> field, Kind kind) {
        for (Field<?> other : kind.fields()) {
            if (other.isAlternativeTo(field)) {
                return other;
            }
        }
        return null;
    }

    private static String rule(Vocabulary<?> vocabulary, UnaryOperator<String> anyId) {
        Word first = vocabulary.leading().get(0);
        for (Word word : vocabulary.leading()) {
            first = word.usage().id().equals(HIT) ? word : first;
        }
        Piece piece = Piece.part(first, vocabulary, anyId);
        piece.amount = first.usage().id().equals(HIT) ? new Sum(DAMAGE) : piece.amount;
        return Piece.written(List.of(piece));
    }
}
