package cardclash.web.workshop;

import static cardclash.web.dom.Dom.append;
import static cardclash.web.dom.Dom.attr;
import static cardclash.web.dom.Dom.button;
import static cardclash.web.dom.Dom.clear;
import static cardclash.web.dom.Dom.el;
import static cardclash.web.dom.Dom.testId;

import cardclash.core.rule.Amount;
import cardclash.core.rule.Condition;
import cardclash.core.rule.Phrase;
import cardclash.core.rule.Slot;
import cardclash.core.rule.Value;
import cardclash.core.rule.Vocabulary;
import cardclash.editor.Piece;
import cardclash.editor.Proviso;
import cardclash.editor.Sum;
import cardclash.web.dom.Focus;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.html.HTMLElement;

/** Shows a rule as rows of controls. {@link RuleMenus} says what may be added to them. */
final class RuleBuilder {
    private static final List<Condition.Sign> SIGNS = List.of(Condition.Sign.values());
    private final Editing editing;
    private final Vocabulary<?> vocabulary;
    private final List<Piece> rule;
    private final BiConsumer<String, Boolean> changed;
    private final HTMLElement root = el("div", "");
    private final RuleMenus menus;

    /** {@code changed} is given the rule's text, and whether a number was typed. */
    RuleBuilder(Editing editing, Vocabulary<?> vocabulary, List<Piece> rule, BiConsumer<String, Boolean> changed) {
        this.editing = editing;
        this.vocabulary = vocabulary;
        this.rule = rule;
        this.changed = changed;
        menus = new RuleMenus(editing, this::rebuilt);
        draw();
    }

    HTMLElement element() {
        return root;
    }

    private void draw() {
        clear(root).appendChild(parts(rule, vocabulary, false));
    }

    private void typed() {
        changed.accept(Piece.written(rule), true);
    }

    private void rebuilt() {
        changed.accept(Piece.written(rule), false);
        Focus.across(this::draw);
    }

    private Runnable then(Runnable change) {
        return () -> {
            change.run();
            rebuilt();
        };
    }

    /** A rule in brackets keeps one part at least. */
    private HTMLElement parts(List<Piece> parts, Vocabulary<?> words, boolean bracketed) {
        HTMLElement list = el("div", "ws-rule");
        for (Piece part : parts) {
            list.appendChild(part(
                    part,
                    words,
                    parts,
                    bracketed && parts.size() == 1 ? null : then(() -> parts.remove(part)),
                    next -> parts.set(parts.indexOf(part), next)));
        }
        return append(
                list,
                Focus.key(
                        testId(
                                button(
                                        "button small ws-add",
                                        parts.isEmpty() ? "Add an effect" : "Add another",
                                        () -> menus.addPart(parts, words)),
                                bracketed ? "rule-add-inner" : "rule-add"),
                        "add"));
    }

    /** {@code siblings} is empty for what follows "else". */
    private HTMLElement part(
            Piece piece,
            Vocabulary<?> words,
            List<Piece> siblings,
            @Nullable Runnable remove,
            Consumer<Piece> replace) {
        HTMLElement box = el("div", "ws-part");
        String label = RuleMenus.labelOf(piece.word);
        Piece moment = piece.moment;
        if (moment != null) {
            HTMLElement when = el(
                    "div",
                    "ws-line",
                    Inputs.word(RuleMenus.labelOf(moment.word), () -> menus.chooseMoment(piece, words)));
            if (!words.needsTriggers()) {
                when.appendChild(Inputs.remover("the trigger", then(() -> piece.moment = null)));
            }
            box.appendChild(when);
            addClauses(box, moment, words);
        }
        HTMLElement line =
                el("div", "ws-line", Inputs.word(label, () -> menus.changeWord(piece, words, siblings, replace)));
        box.appendChild(line);
        addSlots(line, piece);
        if (piece.side != Phrase.Side.USUAL) {
            line.appendChild(Inputs.select(
                    "Whom it is for",
                    List.of("As usual", "On yourself", "On the foe"),
                    piece.side.ordinal(),
                    place ->
                            then(() -> piece.side = Phrase.Side.values()[place]).run()));
        }
        line.appendChild(attr(
                button("icon-button ws-more", "", () -> menus.more(piece, words, siblings, remove)),
                "aria-label",
                "Options for " + label));
        addTerms(box, piece.amount, piece, words);
        if (!piece.inner.isEmpty()) {
            box.appendChild(parts(piece.inner, words.nested(), true));
        }
        addClauses(box, piece, words);
        addCondition(box, piece, words);
        Piece otherwise = piece.otherwise;
        if (otherwise != null && !piece.condition.isEmpty()) {
            append(
                    box,
                    el("p", "ws-joint", "otherwise"),
                    part(
                            otherwise,
                            words,
                            List.of(),
                            then(() -> piece.otherwise = null),
                            next -> piece.otherwise = next));
        }
        return box;
    }

    private void addClauses(HTMLElement box, Piece owner, Vocabulary<?> words) {
        for (Piece clause : owner.clauses) {
            String label = RuleMenus.labelOf(clause.word);
            HTMLElement line = el("div", "ws-line", el("span", "ws-joint", label));
            addSlots(line, clause);
            box.appendChild(append(
                    line,
                    attr(
                            button(
                                    "icon-button ws-more",
                                    "",
                                    () -> menus.more(
                                            clause, words, List.of(), then(() -> owner.clauses.remove(clause)))),
                            "aria-label",
                            "Options for " + label)));
            addTerms(box, clause.amount, clause, words);
            addCondition(box, clause, words);
        }
    }

    private void addSlots(HTMLElement line, Piece piece) {
        String label = RuleMenus.labelOf(piece.word);
        for (Slot slot : piece.word.usage().slots()) {
            switch (slot.type()) {
                case AMOUNT, NUMBER ->
                    line.appendChild(Inputs.stepper(
                            label,
                            String.valueOf(piece.amount.plain),
                            piece.amount.terms.isEmpty() ? slot.least() : Math.min(0, slot.least()),
                            slot.most(),
                            number -> {
                                piece.amount.plain = number;
                                typed();
                            }));
                case CHOICE ->
                    line.appendChild(Inputs.select(
                            label,
                            Inputs.labels(slot.names()),
                            piece.choice,
                            place -> then(() -> piece.choice = place).run()));
                case FLAG ->
                    line.appendChild(Inputs.select(
                            label,
                            List.of(
                                    "Not " + slot.names().get(0),
                                    Inputs.label(slot.names().get(0))),
                            piece.flag ? 1 : 0,
                            place -> then(() -> piece.flag = place == 1).run()));
                case ID, IDS -> addIds(line, piece, slot);
                case RULE -> {}
            }
        }
    }

    private void addIds(HTMLElement line, Piece piece, Slot slot) {
        String kind = slot.names().get(0);
        String question = "Which " + kind + "?";
        for (int i = 0; i < piece.ids.size(); i++) {
            int place = i;
            String name = IdList.nameOf(editing, kind, piece.ids.get(i));
            line.appendChild(Inputs.word(
                    name,
                    () -> Picker.entry(
                            question,
                            editing.checked(),
                            kind,
                            entry ->
                                    then(() -> piece.ids.set(place, entry.id())).run())));
            if (piece.ids.size() > 1) {
                line.appendChild(Inputs.remover(name, then(() -> piece.ids.remove(place))));
            }
        }
        if (slot.type() == Slot.Type.IDS) {
            line.appendChild(button(
                    "button small ws-add",
                    "Or another",
                    () -> Picker.entry(
                            question,
                            editing.checked(),
                            kind,
                            entry -> then(() -> piece.ids.add(entry.id())).run())));
        }
    }

    private void addTerms(HTMLElement box, Sum sum, Piece owner, Vocabulary<?> words) {
        for (Sum.Term term : sum.terms) {
            box.appendChild(append(
                    term(el("div", "ws-line", el("span", "ws-joint", "plus")), term, words),
                    Inputs.remover(
                            "this part of " + RuleMenus.labelOf(owner.word), then(() -> sum.terms.remove(term)))));
        }
    }

    private HTMLElement term(HTMLElement line, Sum.Term term, Vocabulary<?> words) {
        Value<?> value = term.value;
        line.appendChild(Inputs.number(
                value == null ? "Lowest roll" : "How much",
                String.valueOf(term.a),
                Math.min(0, term.a),
                Slot.MOST,
                number -> {
                    term.a = number;
                    typed();
                }));
        line.appendChild(
                el("span", "ws-joint", value == null ? "to" : term.form == Amount.Form.PERCENT ? "% of" : "for each"));
        if (term.form != Amount.Form.PERCENT) {
            line.appendChild(Inputs.number(
                    value == null ? "Highest roll" : "For each so many",
                    String.valueOf(term.b),
                    value == null ? 0 : 1,
                    Slot.MOST,
                    number -> {
                        term.b = number;
                        typed();
                    }));
        }
        return value == null ? line : append(line, reading(term, value, words));
    }

    private HTMLElement reading(Sum.Term term, Value<?> value, Vocabulary<?> words) {
        return Inputs.word(
                value.text(term.foe),
                () -> menus.chooseValue(words, (other, foe) -> {
                    term.value = other;
                    term.foe = foe;
                }));
    }

    private void addCondition(HTMLElement box, Piece piece, Vocabulary<?> words) {
        for (Proviso test : piece.condition) {
            Condition.Named<?> named = test.named;
            HTMLElement line = el(
                    "div",
                    "ws-line",
                    piece.condition.indexOf(test) == 0
                            ? el("span", "ws-joint", "if")
                            : Inputs.select(
                                    "Joined by",
                                    List.of("and", "or"),
                                    test.or ? 1 : 0,
                                    place -> then(() -> test.or = place == 1).run()));
            if (named != null) {
                line.appendChild(el("span", "grow", named.check().text(named.foe(), named.choice())));
            } else {
                addComparison(line, test, words);
            }
            box.appendChild(el(
                    "div", "ws-test", line, Inputs.remover("the condition", then(() -> piece.condition.remove(test)))));
        }
    }

    private void addComparison(HTMLElement line, Proviso test, Vocabulary<?> words) {
        List<String> signs = new ArrayList<>();
        for (Condition.Sign sign : SIGNS) {
            signs.add("is " + sign.text() + (sign == Condition.Sign.PRESENT ? " 0" : ""));
        }
        addSum(line, test.left, words);
        line.appendChild(Inputs.select(
                "Comparison",
                signs,
                test.sign.ordinal(),
                place -> then(() -> test.sign = SIGNS.get(place)).run()));
        if (test.sign != Condition.Sign.PRESENT) {
            addSum(line, test.right, words);
        }
    }

    private void addSum(HTMLElement line, Sum sum, Vocabulary<?> words) {
        boolean first = sum.plain == 0 && !sum.terms.isEmpty();
        if (!first) {
            line.appendChild(Inputs.number(
                    "Compared with", String.valueOf(sum.plain), Math.min(0, sum.plain), Slot.MOST, number -> {
                        sum.plain = number;
                        typed();
                    }));
        }
        for (Sum.Term term : sum.terms) {
            if (!first) {
                line.appendChild(el("span", "ws-joint", "plus"));
            }
            first = false;
            if (term.isBare() && term.value != null) {
                line.appendChild(reading(term, term.value, words));
            } else {
                term(line, term, words);
            }
        }
    }
}
