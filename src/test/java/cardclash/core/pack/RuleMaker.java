package cardclash.core.pack;

import cardclash.core.data.Rng;
import cardclash.core.rule.Role;
import cardclash.core.rule.Slot;
import cardclash.core.rule.Usage;
import cardclash.core.rule.Vocabulary;
import cardclash.core.rule.Word;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** Writes random rules from a vocabulary's grammar. */
final class RuleMaker {
    private final Rng rng;
    private final Function<String, String> someId;

    /** {@code someId} gives the id of an entry of a kind. */
    RuleMaker(Rng rng, Function<String, String> someId) {
        this.rng = rng;
        this.someId = someId;
    }

    String rule(Vocabulary<?> vocabulary, int depth) {
        List<String> parts = new ArrayList<>();
        do {
            List<Word> moments = playing(vocabulary, Role.MOMENT);
            if (!moments.isEmpty() && rng.chance(35)) {
                Usage moment = rng.pick(moments).usage();
                String option = moment.clauses().isEmpty() || rng.chance(70)
                        ? ""
                        : " " + written(rng.pick(moment.clauses()).usage(), vocabulary, depth);
                parts.add("on " + moment.id() + option + ": "
                        + phrase(playing(vocabulary, Role.EFFECT), vocabulary, depth));
            } else {
                parts.add(phrase(vocabulary.leading(), vocabulary, depth));
            }
        } while (rng.chance(45));
        return String.join("; ", parts);
    }

    /** Mostly small, as packs are, and often at a bound, where faults are. */
    int number(int least, int most) {
        return switch (rng.below(8)) {
            case 0 -> least;
            case 1 -> most;
            case 2 -> rng.between(least, most);
            default -> Math.max(least, Math.min(most, rng.between(0, 9)));
        };
    }

    private String phrase(List<Word> options, Vocabulary<?> vocabulary, int depth) {
        Usage usage = rng.pick(options).usage();
        StringBuilder text = new StringBuilder(written(usage, vocabulary, depth));
        while (!usage.clauses().isEmpty() && rng.chance(25)) {
            Usage clause = rng.pick(usage.clauses()).usage();
            text.append(", ").append(written(clause, vocabulary, depth));
            text.append(clause.isConditional() && rng.chance(25) ? " if " + condition(vocabulary) : "");
        }
        if (usage.isConditional() && rng.chance(20)) {
            text.append(", if ").append(condition(vocabulary));
            if (usage.role() == Role.EFFECT && rng.chance(30)) {
                text.append(" else ").append(phrase(playing(vocabulary, Role.EFFECT), vocabulary, depth + 1));
            }
        }
        return text.toString();
    }

    private String written(Usage usage, Vocabulary<?> vocabulary, int depth) {
        List<String> words = new ArrayList<>();
        for (Slot slot : usage.slots()) {
            words.add(
                    switch (slot.type()) {
                        case AMOUNT -> amount(slot, vocabulary);
                        case NUMBER -> String.valueOf(number(slot.least(), slot.most()));
                        case CHOICE -> rng.pick(slot.names());
                        case ID, IDS -> someId.apply(slot.names().get(0));
                        case FLAG -> rng.chance(50) ? slot.names().get(0) : "";
                        case RULE -> "(" + (depth > 3 ? "dmg 1" : rule(vocabulary.nested(), depth + 1)) + ")";
                    });
        }
        words.add(usage.isInfix() ? 1 : 0, usage.id());
        return (usage.isSided() && rng.chance(30) ? (rng.chance(50) ? "me." : "foe.") : "")
                + String.join(" ", words).strip();
    }

    private String amount(Slot slot, Vocabulary<?> vocabulary) {
        int number = number(slot.least(), slot.most());
        List<Word> values = playing(vocabulary, Role.VALUE);
        if (values.isEmpty() || rng.chance(60)) {
            return rng.chance(90) ? String.valueOf(number) : number + ".." + rng.between(number, slot.most());
        }
        String value = written(rng.pick(values).usage(), vocabulary, 0);
        String term = rng.pick(List.of(
                value, number + " per " + value, number + "% " + value, number + " per " + number(1, 9) + " " + value));
        return rng.chance(70) ? term : amount(slot, vocabulary) + " + " + term;
    }

    private String condition(Vocabulary<?> vocabulary) {
        List<Word> checks = playing(vocabulary, Role.CONDITION);
        String one = !checks.isEmpty() && rng.chance(40)
                ? written(rng.pick(checks).usage(), vocabulary, 0)
                : amount(Slot.AMOUNT, vocabulary)
                        + (rng.chance(30)
                                ? ""
                                : rng.pick(List.of(" < ", " <= ", " = ", " >= ", " > "))
                                        + amount(Slot.AMOUNT, vocabulary));
        return rng.chance(85) ? one : one + (rng.chance(50) ? " and " : " or ") + condition(vocabulary);
    }

    private static List<Word> playing(Vocabulary<?> vocabulary, Role role) {
        return vocabulary.all().stream()
                .filter(word -> word.usage().role() == role)
                .toList();
    }
}
