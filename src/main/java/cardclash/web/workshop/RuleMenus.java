package cardclash.web.workshop;

import cardclash.core.data.Text;
import cardclash.core.rule.Amount;
import cardclash.core.rule.Check;
import cardclash.core.rule.Condition;
import cardclash.core.rule.Dice;
import cardclash.core.rule.Moment;
import cardclash.core.rule.Phrase;
import cardclash.core.rule.Role;
import cardclash.core.rule.Slot;
import cardclash.core.rule.Usage;
import cardclash.core.rule.Value;
import cardclash.core.rule.Vocabulary;
import cardclash.core.rule.Word;
import cardclash.editor.Piece;
import cardclash.editor.Proviso;
import cardclash.editor.Sum;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The rule builder's pickers. Each offers only what the notation allows at its place. */
final class RuleMenus {
    private static final int USUAL_PERCENT = 50;
    private static final int USUAL_ROLL = 3;
    /** What most cards are made of. */
    private static final List<String> FIRST = List.of("dmg", "block", "shield", "armor", "heal", "draw");

    private final Editing editing;
    private final Runnable changed;

    RuleMenus(Editing editing, Runnable changed) {
        this.editing = editing;
        this.changed = changed;
    }

    static String labelOf(Word word) {
        return word instanceof Moment moment
                ? moment.text()
                : Inputs.label(word.usage().id());
    }

    private Runnable then(Runnable change) {
        return () -> {
            change.run();
            changed.run();
        };
    }

    private Piece fresh(Word word, Vocabulary<?> words) {
        return Piece.fresh(word, words, editing.checked()::anyId);
    }

    void addPart(List<Piece> parts, Vocabulary<?> words) {
        chooseWord(words, parts, false, word -> parts.add(Piece.part(word, words, editing.checked()::anyId)));
    }

    /** One effect in place of another keeps its trigger and its condition. */
    void changeWord(Piece piece, Vocabulary<?> words, List<Piece> siblings, Consumer<Piece> replace) {
        chooseWord(words, siblings, siblings.isEmpty(), word -> {
            Piece next = siblings.isEmpty() ? fresh(word, words) : Piece.part(word, words, editing.checked()::anyId);
            if (next.isEffect() && piece.isEffect()) {
                next.moment = piece.moment;
                next.otherwise = piece.otherwise;
                next.condition.addAll(word.usage().isConditional() ? piece.condition : List.of());
            }
            replace.accept(next);
        });
    }

    private void chooseWord(Vocabulary<?> words, List<Piece> siblings, boolean effectsOnly, Consumer<Word> chosen) {
        Picker picker = new Picker("What does it do?");
        List<Word> fitting = new ArrayList<>(words.leading());
        for (Piece sibling : siblings) {
            if (sibling.word.usage().role() == Role.KEYWORD && sibling.inner.isEmpty()) {
                fitting.remove(sibling.word);
            }
        }
        fitting.sort((one, other) -> place(one) - place(other));
        Role heading = null;
        for (Word word : fitting) {
            Role role = word.usage().role();
            if (role == Role.EFFECT || !effectsOnly) {
                if (role != heading) {
                    heading = role;
                    picker.heading(
                            role == Role.CLAUSE
                                    ? "For the whole card"
                                    : role == Role.STAT ? "Lasting changes" : Text.idOf(role) + "s");
                }
                picker.add(labelOf(word), word.usage().help(), then(() -> chosen.accept(word)));
            }
        }
        picker.open();
    }

    private static int place(Word word) {
        int first =
                word.usage().role() == Role.EFFECT ? FIRST.indexOf(word.usage().id()) : -1;
        return first >= 0 ? first : FIRST.size() + word.usage().role().ordinal();
    }

    void chooseMoment(Piece piece, Vocabulary<?> words) {
        Picker picker = new Picker("When?");
        for (Moment moment : words.moments()) {
            picker.add(moment.text(), "", then(() -> piece.moment = fresh(moment, words)));
        }
        picker.open();
    }

    void chooseValue(Vocabulary<?> words, BiConsumer<Value<?>, Boolean> chosen) {
        addValues(new Picker("With what?"), words, chosen).open();
    }

    private Picker addValues(Picker picker, Vocabulary<?> words, BiConsumer<Value<?>, Boolean> chosen) {
        for (Value<?> value : words.values()) {
            for (boolean foe : sides(value)) {
                String label = Text.capitalised(value.text(foe));
                String help = value.usage().help();
                if (!foe || !value.text(true).equals(value.text(false))) {
                    picker.add(
                            label, foe || help.equals(label + ".") ? "" : help, then(() -> chosen.accept(value, foe)));
                }
            }
        }
        return picker;
    }

    private static List<Boolean> sides(Word word) {
        return word.usage().isSided() ? List.of(false, true) : List.of(false);
    }

    private <B extends Dice> void addTest(Piece piece, Vocabulary<B> words) {
        Picker picker = new Picker("Only if…");
        for (Check<B> check : words.checks()) {
            List<Slot> slots = check.usage().slots();
            for (int choice = 0;
                    choice < (slots.isEmpty() ? 1 : slots.get(0).names().size());
                    choice++) {
                for (boolean foe : sides(check)) {
                    Condition.Named<B> named = new Condition.Named<>(check, foe, choice);
                    picker.add(
                            Text.capitalised(check.text(foe, choice)),
                            "",
                            then(() -> piece.condition.add(Proviso.that(named))));
                }
            }
        }
        addValues(
                        picker.heading("Compare a number"),
                        words,
                        (value, foe) -> piece.condition.add(Proviso.comparing(value, foe)))
                .open();
    }

    /** All that can be done to one piece. {@code siblings} is empty unless it is a part of a rule. */
    void more(Piece piece, Vocabulary<?> words, List<Piece> siblings, @Nullable Runnable remove) {
        Usage usage = piece.word.usage();
        Picker picker = new Picker(labelOf(piece.word));
        if (remove != null) {
            picker.add("Remove", "", remove);
        }
        if (siblings.indexOf(piece) > 0) {
            picker.add(
                    "Move up",
                    "Effects happen in order.",
                    then(() -> Collections.swap(siblings, siblings.indexOf(piece), siblings.indexOf(piece) - 1)));
        }
        if (usage.isConditional() && !words.values().isEmpty()) {
            picker.add(
                    piece.condition.isEmpty() ? "Only if…" : "Another condition…",
                    "It happens only while something is so.",
                    () -> addTest(piece, words));
        }
        if (piece.isEffect() && !piece.condition.isEmpty() && piece.otherwise == null) {
            picker.add(
                    "Otherwise…",
                    "What happens instead.",
                    () -> chooseWord(words, List.of(), true, word -> piece.otherwise = fresh(word, words)));
        }
        if (piece.isEffect()
                && !siblings.isEmpty()
                && piece.moment == null
                && !words.moments().isEmpty()) {
            picker.add("When…", "It waits for a moment of the battle.", () -> chooseMoment(piece, words));
        }
        if (usage.isSided() && piece.side == Phrase.Side.USUAL) {
            picker.add("On yourself", "", then(() -> piece.side = Phrase.Side.ME))
                    .add("On the foe", "", then(() -> piece.side = Phrase.Side.FOE));
        }
        for (Slot slot : usage.slots()) {
            if (slot.type() == Slot.Type.AMOUNT) {
                addAmounts(picker, piece.amount, words);
            }
        }
        addClauses(picker, piece, words);
        if (piece.moment != null) {
            addClauses(picker, piece.moment, words);
        }
        picker.open();
    }

    private void addAmounts(Picker picker, Sum sum, Vocabulary<?> words) {
        if (!words.values().isEmpty()) {
            picker.add(
                            "Plus some for each…",
                            "It grows with a number in the battle.",
                            () -> chooseValue(
                                    words,
                                    (value, foe) -> sum.terms.add(new Sum.Term(Amount.Form.PER, 1, 1, value, foe))))
                    .add(
                            "Plus a share of…",
                            "A percentage of such a number.",
                            () -> chooseValue(
                                    words,
                                    (value, foe) -> sum.terms.add(
                                            new Sum.Term(Amount.Form.PERCENT, USUAL_PERCENT, 1, value, foe))));
        }
        picker.add(
                "Plus a roll",
                "A random number in a range.",
                then(() -> sum.terms.add(new Sum.Term(Amount.Form.RANGE, 0, USUAL_ROLL, null, false))));
    }

    private void addClauses(Picker picker, Piece owner, Vocabulary<?> words) {
        List<Word> free = new ArrayList<>(owner.word.usage().clauses());
        for (Piece clause : owner.clauses) {
            if (!clause.word.usage().isConditional()) {
                free.remove(clause.word);
            }
        }
        for (Word clause : free) {
            picker.add(labelOf(clause), clause.usage().help(), then(() -> owner.clauses.add(fresh(clause, words))));
        }
    }
}
