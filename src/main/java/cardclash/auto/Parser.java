package cardclash.auto;

import cardclash.core.data.Identified;
import cardclash.core.data.Json;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads the notation of docs/auto.md into cards' and traits' data. A mistake in it fails as the content is built. */
final class Parser {
    private static final List<Value.Kind> VALUES = List.of(Value.Kind.values());
    private static final List<Check.Kind> CHECKS = List.of(Check.Kind.values());
    private static final List<Clause.Kind> CLAUSES = List.of(Clause.Kind.values());
    private static final List<Step.Verb> VERBS = List.of(Step.Verb.values());
    private static final List<Moment> MOMENTS = List.of(Moment.values());
    private static final String MARKS = ";,:()+%";

    private final String source;
    private final List<String> words = new ArrayList<>();
    private int at;

    private Parser(String source) {
        this.source = source;
        int start = 0;
        for (int i = 0; i <= source.length(); i++) {
            char c = i < source.length() ? source.charAt(i) : ' ';
            if (c == ' ' || c == '.' || MARKS.indexOf(c) >= 0) {
                if (i > start) {
                    words.add(source.substring(start, i));
                }
                if (c != ' ') {
                    words.add(String.valueOf(c));
                }
                start = i + 1;
            }
        }
    }

    static Script script(String rule) {
        Parser parser = new Parser(rule);
        Script script = rule.isEmpty() ? new Script() : parser.script();
        parser.expect("");
        return script;
    }

    static Traits traits(String rule) {
        Parser parser = new Parser(rule);
        Traits traits = new Traits(rule);
        if (!rule.isEmpty()) {
            do {
                parser.trait(traits);
            } while (parser.accept(";"));
        }
        parser.expect("");
        return traits;
    }

    private void trait(Traits traits) {
        if (accept("on")) {
            traits.powers.add(power());
        } else if (peek(1).equals("gains")) {
            String who = take();
            at++;
            int reach = List.of("all", "first", "quiet").indexOf(who);
            traits.grants.add(
                    new Traits.Grant(reach < 0 ? Traits.Reach.NAMED : Traits.Reach.values()[reach], who, bracketed()));
        } else {
            Stat stat = one(List.of(Stat.values()));
            boolean bare = peek(0).isEmpty() || peek(0).equals(";") || peek(0).equals("if");
            traits.modifiers.add(new Traits.Modifier(stat, bare ? Sum.ONE : sum(), guard()));
        }
    }

    private Script bracketed() {
        expect("(");
        Script script = script();
        expect(")");
        return script;
    }

    private Script script() {
        Script script = new Script();
        do {
            part(script);
        } while (accept(";"));
        return script;
    }

    private void part(Script script) {
        if (accept("Trash")) {
            script.trash = true;
        } else if (accept("Once")) {
            script.once = true;
        } else if (accept("Endless")) {
            script.endless = true;
        } else if (accept("Follows")) {
            script.follows = one(Colour.ALL);
        } else if (accept("Leads")) {
            script.leads = one(Colour.ALL);
        } else if (accept("Reflex")) {
            script.reflex = one(MOMENTS);
        } else if (accept("on")) {
            script.parts.add(new Script.Part(null, power()));
        } else if (Identified.find(CLAUSES, peek(0)) != null && !(peek(0).equals("crit") && isNumber(peek(1)))) {
            // "crit" alone is the clause; "crit 3" is the status.
            script.clauses.add(clause());
        } else {
            Step step = step();
            script.parts.add(new Script.Part(step, null));
            script.attack |= step.isHit() || (step.otherwise != null && step.otherwise.isHit());
            script.hasPlay |= step.verb == Step.Verb.PLAY;
        }
    }

    private Power power() {
        Moment moment = one(MOMENTS);
        int every = accept("every") ? number() : 1;
        boolean once = accept("once");
        boolean eachTurn = accept("each-turn");
        expect(":");
        return new Power(moment, every, once, eachTurn, step());
    }

    private Step step() {
        Step step = new Step();
        boolean mine = prefix("me");
        boolean theirs = prefix("foe");
        verb(step);
        step.onFoe = theirs || (!mine && step.aimsAtFoeByDefault());
        List<Clause> clauses = new ArrayList<>();
        while (accept(",")) {
            if (accept("times")) {
                step.times = sum();
            } else if (peek(0).equals("if")) {
                step.condition = guard();
                step.otherwise = accept("else") ? step() : null;
            } else {
                Clause clause = clause();
                clauses.add(clause);
                step.grows |= clause.kind().grows();
            }
        }
        step.clauses = clauses;
        return step;
    }

    private void verb(Step step) {
        Status status = maybe(Status.ALL);
        step.verb = status == null ? one(VERBS) : Step.Verb.STATUS;
        if (step.verb == Step.Verb.SET) {
            status = maybe(Status.ALL);
            if (status == null) {
                expect("hp");
                step.verb = Step.Verb.SET_HP;
            }
        }
        if (status != null) {
            step.status = status;
        }
        switch (step.verb) {
            case CLEANSE, SHUFFLE, END -> {}
            case NEXT -> step.gift = bracketed();
            case CAST -> step.cast = one(List.of(Step.Cast.values()));
            default -> {
                step.cardId = step.verb == Step.Verb.CREATE ? take() : "";
                step.amount = sum();
            }
        }
    }

    private Clause clause() {
        Clause.Kind written = one(CLAUSES);
        Clause.Kind kind = written == Clause.Kind.GROW && accept("x2") ? Clause.Kind.GROW_DOUBLE : written;
        Sum amount =
                switch (kind) {
                    case CRIT, MISS, GROW_DOUBLE -> Sum.ONE;
                    case STEAL -> new Sum(isNumber(peek(0)) ? number() : 100, List.of());
                    default -> sum();
                };
        return new Clause(kind, amount, accept("forever"), guard());
    }

    private @Nullable Check guard() {
        if (!accept("if")) {
            return null;
        }
        Check first = check();
        if (peek(0).equals("or") || peek(0).equals("and")) {
            return new Check(one(CHECKS), Sum.ONE, Sum.ONE, false, Colour.GREY, List.of(first, check()));
        }
        return first;
    }

    private Check check() {
        boolean foe = peek(2).equals("rally") && prefix("foe");
        Check.Kind named = maybe(CHECKS);
        if (named != null) {
            Colour colour = named == Check.Kind.AFTER || named == Check.Kind.MOSTLY ? one(Colour.ALL) : Colour.GREY;
            return new Check(named, Sum.ONE, Sum.ONE, foe, colour, List.of());
        }
        Sum left = sum();
        Check.Kind comparison = maybe(CHECKS.subList(0, Check.Kind.ABOVE_ZERO.ordinal()));
        return new Check(
                comparison == null ? Check.Kind.ABOVE_ZERO : comparison,
                left,
                comparison == null ? Sum.ONE : sum(),
                false,
                Colour.GREY,
                List.of());
    }

    private Sum sum() {
        int plain = 0;
        List<Sum.Term> terms = new ArrayList<>();
        do {
            if (!isNumber(peek(0))) {
                terms.add(new Sum.Term(Sum.Form.VALUE, 1, 0, value()));
                continue;
            }
            int a = number();
            if (accept(".")) {
                expect(".");
                terms.add(new Sum.Term(Sum.Form.RANGE, a, number(), null));
            } else if (accept("%")) {
                terms.add(new Sum.Term(Sum.Form.PERCENT, a, 0, value()));
            } else if (accept("per")) {
                terms.add(
                        isNumber(peek(0))
                                ? new Sum.Term(Sum.Form.PER_EVERY, a, number(), value())
                                : new Sum.Term(Sum.Form.PER, a, 0, value()));
            } else {
                plain += a;
            }
        } while (accept("+"));
        return new Sum(plain, terms);
    }

    private Value value() {
        boolean foe = prefix("foe");
        for (Colour colour : Colour.ALL) {
            if (accept(colour.id() + "-cards")) {
                return new Value(Value.Kind.COLOUR_CARDS, foe, Status.STRENGTH, colour);
            }
        }
        Status status = maybe(Status.ALL);
        return new Value(
                status == null ? one(VALUES) : Value.Kind.STATUS,
                foe,
                status == null ? Status.STRENGTH : status,
                Colour.GREY);
    }

    private boolean prefix(String side) {
        return peek(1).equals(".") && accept(side) && accept(".");
    }

    private <T extends Identified> @Nullable T maybe(List<T> options) {
        T found = peek(0).isEmpty() ? null : Identified.find(options, peek(0));
        at += found == null ? 0 : 1;
        return found;
    }

    private <T extends Identified> T one(List<T> options) {
        T found = maybe(options);
        if (found == null) {
            throw unexpected();
        }
        return found;
    }

    private static boolean isNumber(String word) {
        return !word.isEmpty() && "-0123456789".indexOf(word.charAt(0)) >= 0;
    }

    private int number() {
        if (!isNumber(peek(0))) {
            throw unexpected();
        }
        return Json.parse(take()).asInt();
    }

    private String peek(int ahead) {
        return at + ahead < words.size() ? words.get(at + ahead) : "";
    }

    private String take() {
        at++;
        return peek(-1);
    }

    private boolean accept(String word) {
        boolean found = peek(0).equals(word);
        at += found ? 1 : 0;
        return found;
    }

    private void expect(String word) {
        if (!accept(word)) {
            throw unexpected();
        }
    }

    private IllegalArgumentException unexpected() {
        return new IllegalArgumentException("Unexpected \"" + peek(0) + "\" in the rule \"" + source + "\"");
    }
}
