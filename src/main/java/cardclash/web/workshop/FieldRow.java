package cardclash.web.workshop;

import static cardclash.web.dom.Dom.append;
import static cardclash.web.dom.Dom.art;
import static cardclash.web.dom.Dom.attr;
import static cardclash.web.dom.Dom.clear;
import static cardclash.web.dom.Dom.el;
import static cardclash.web.dom.Dom.setText;
import static cardclash.web.dom.Dom.toggle;

import cardclash.core.data.Text;
import cardclash.core.pack.Draft;
import cardclash.core.pack.Entry;
import cardclash.core.pack.Field;
import cardclash.core.pack.Kind;
import cardclash.core.pack.Problem;
import cardclash.core.rule.Slot;
import cardclash.core.rule.Vocabulary;
import cardclash.editor.Piece;
import cardclash.web.dom.Focus;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.teavm.jso.dom.html.HTMLElement;

/** One key of a section, with the control that suits it. */
final class FieldRow {
    private final Editing editing;
    private final String key;
    private final Kind kind;
    private final Field<?> field;
    private final String label;
    private final HTMLElement control = el("div", "ws-control");
    private final HTMLElement problem = attr(el("p", "ws-problem"), "aria-live", "polite");
    private final HTMLElement root;

    FieldRow(Editing editing, String key, Kind kind, Field<?> field) {
        this.editing = editing;
        this.key = key;
        this.kind = kind;
        this.field = field;
        label = field.key().equals(Kind.ART) ? "Picture" : Inputs.label(field.key());
        root = attr(
                el(
                        "div",
                        "ws-field",
                        el(
                                "div",
                                "ws-label",
                                el("b", "", label + " "),
                                el(
                                        "small",
                                        "",
                                        isPlain()
                                                ? ""
                                                : field.help()
                                                        + (field.vocabulary() == null
                                                                ? ""
                                                                : " ••• holds more options, such as conditions."))),
                        control,
                        problem),
                "data-field",
                field.key());
        draw();
    }

    HTMLElement element() {
        return root;
    }

    /** Its label says it all. */
    private boolean isPlain() {
        return field.equals(Kind.NAME) || field.key().equals(Kind.ART);
    }

    boolean isInPack() {
        return editing.draft().get(key, field.key()) != null;
    }

    /** Whether another field says this one's part. */
    boolean isOverruled() {
        for (Field<?> other : kind.fields()) {
            if (other.isAlternativeTo(field)
                    && !isInPack()
                    && (editing.draft().get(key, other.key()) != null
                            || !builtIn(other).isEmpty())) {
                return true;
            }
        }
        return false;
    }

    private String builtIn(Field<?> any) {
        Entry entry =
                key.equals(Draft.HEADER) ? null : editing.builtIn().catalog().find(key);
        return entry == null ? Objects.toString(any.fallback(), "") : entry.text(any);
    }

    private String value() {
        return isOverruled() ? "" : Objects.requireNonNullElse(editing.draft().get(key, field.key()), builtIn(field));
    }

    /** Takes those of the problems that are on its line. */
    void mark(List<Problem> problems) {
        int line = editing.draft().lineOf(key, field.key());
        StringBuilder words = new StringBuilder();
        for (Problem each : new ArrayList<>(problems)) {
            if (each.line() == line) {
                words.append(each.message()).append(' ');
                problems.remove(each);
            }
        }
        setText(problem, words.toString());
    }

    private void set(String text, boolean typed) {
        Draft draft = editing.draft();
        boolean displaces = false;
        for (Field<?> other : kind.fields()) {
            if (other.isAlternativeTo(field)) {
                displaces |= isOverruled();
                draft = draft.unset(key, other.key());
            }
        }
        boolean saysNothing = Text.trim(text).isEmpty()
                && field.fallback() != null
                && builtIn(field).isEmpty();
        draft = saysNothing ? draft.unset(key, field.key()) : draft.set(key, field.key(), text);
        if (displaces) {
            editing.replace(draft, key);
        } else {
            editing.edit(draft, typed ? key + " " + field.key() : "");
        }
    }

    private void choose(String text) {
        set(text, false);
        Focus.across(this::draw);
    }

    private void draw() {
        String value = value();
        Slot shape = field.shape();
        Vocabulary<?> vocabulary = field.vocabulary();
        List<Piece> rule = vocabulary == null ? null : Piece.read(value, vocabulary);
        toggle(
                root,
                "wide",
                vocabulary != null
                        || (shape != null && shape.type() == Slot.Type.IDS)
                        || (shape == null && !isPlain()));
        clear(control)
                .appendChild(Focus.key(
                        vocabulary != null && rule != null
                                ? new RuleBuilder(editing, vocabulary, rule, this::set).element()
                                : shape != null ? shaped(shape, value) : plain(value),
                        "field " + key + field.key()));
    }

    /** Also for a rule with a mistake, of which a builder would lose a part. */
    private HTMLElement plain(String value) {
        if (field.key().equals(Kind.ART)) {
            return append(
                    attr(Inputs.word("", () -> ArtPicker.open(this::choose)), "aria-label", "Choose a picture"),
                    art(value));
        }
        Entry entry = field.equals(Kind.NAME) ? editing.checked().catalog().find(key) : null;
        return Inputs.text(label, value, entry == null ? "" : entry.name(), text -> set(text, true));
    }

    private HTMLElement shaped(Slot shape, String value) {
        String word = Text.lowerAscii(value);
        return switch (shape.type()) {
            case CHOICE ->
                Inputs.select(
                        label,
                        Inputs.labels(shape.names()),
                        shape.names().indexOf(word),
                        place -> set(shape.names().get(place), false));
            case FLAG ->
                Inputs.select(
                        label,
                        List.of("No", "Yes"),
                        word.equals("yes") || word.equals("true") ? 1 : 0,
                        place -> set(place == 1 ? "yes" : "no", false));
            case ID, IDS -> new IdList(editing, shape, word, this::choose).element();
            default ->
                Inputs.stepper(label, value, shape.least(), shape.most(), number -> set(String.valueOf(number), true));
        };
    }
}
