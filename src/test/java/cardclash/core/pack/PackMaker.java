package cardclash.core.pack;

import cardclash.core.data.Identified;
import cardclash.core.data.Rng;
import cardclash.core.game.Rulebook;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Writes random packs for a mode: from its grammar, or by damaging its built-in ones. */
final class PackMaker {
    private static final Pattern NUMBERS = Pattern.compile("(?:(\\d+) numbers, )?(-?\\d+) to (-?\\d+)");
    private static final List<String> NEW_IDS = List.of("one", "two", "three", "blank", "x5", "if", "all");
    private static final List<String> DEBRIS = List.of(
            ";",
            ",",
            ":",
            "(",
            ")",
            "..",
            "%",
            "+",
            "=",
            "[",
            "]",
            "#",
            "on",
            "if",
            "else",
            "per",
            "foe.",
            "x0",
            "-1",
            "0",
            "999",
            "99999999999",
            "<b>",
            "💥",
            "\n",
            "");

    private final Rulebook<?> rulebook;
    private final Catalog builtIn;
    private final Rng rng;
    private final RuleMaker rules;
    private final Map<String, List<String>> made = new LinkedHashMap<>();

    PackMaker(Rulebook<?> rulebook, Catalog builtIn, Rng rng) {
        this.rulebook = rulebook;
        this.builtIn = builtIn;
        this.rng = rng;
        rules = new RuleMaker(rng, this::someId);
    }

    /** One built-in pack with a few of its words or lines changed. */
    String mutated() {
        List<String> lines =
                new ArrayList<>(rng.pick(rulebook.content()).lines().toList());
        for (int left = rng.between(1, 4); left > 0; left--) {
            int place = rng.below(lines.size());
            String line = lines.get(place);
            List<String> words = new ArrayList<>(List.of(line.split(" ", -1)));
            List<String> others = List.of(rng.pick(lines).split(" ", -1));
            words.set(rng.below(words.size()), rng.chance(50) ? rng.pick(DEBRIS) : rng.pick(others));
            lines.set(
                    place,
                    switch (rng.below(6)) {
                        case 0 -> "";
                        case 1 -> line.substring(0, rng.between(0, line.length()));
                        case 2 -> line + "\n" + (rng.chance(50) ? "removed = yes" : rng.pick(lines));
                        case 3 -> line.replaceAll("\\d+", String.valueOf(rules.number(0, 999)));
                        default -> String.join(" ", words);
                    });
        }
        return String.join("\n", lines);
    }

    /** New entries and changed ones. It changes many at once, so that a random run is likely to meet them. */
    String generated() {
        for (Kind kind : rulebook.schema().kinds()) {
            made.put(
                    kind.id(),
                    kind.entries()
                            ? NEW_IDS.stream().filter(id -> rng.chance(25)).toList()
                            : List.of());
        }
        StringBuilder pack = new StringBuilder("[pack]\nmode = " + rulebook.id() + "\n");
        for (Kind kind : rulebook.schema().kinds()) {
            for (String id : made.get(kind.id())) {
                pack.append(heading(kind, id)).append(settings(kind, true));
            }
            int share = kind.entries() ? rng.pick(List.of(0, 0, 5, 30, 100)) : 60;
            String forAll =
                    rng.chance(20) && kind.entries() ? "removed = yes\n" : rng.chance(50) ? settings(kind, false) : "";
            for (Entry entry : builtIn.all(kind)) {
                if (rng.chance(share)) {
                    pack.append(heading(kind, entry.id())).append(forAll.isEmpty() ? settings(kind, false) : forAll);
                }
            }
        }
        return pack.toString();
    }

    private static String heading(Kind kind, String id) {
        return "[" + kind.id() + " " + id + "]\n";
    }

    private String settings(Kind kind, boolean isNew) {
        StringBuilder lines = new StringBuilder();
        for (Field<?> field : kind.fields()) {
            boolean main = field.key().equals("rule") || field.key().equals("deck");
            if (field != Kind.REMOVED && ((isNew && field.isNeeded()) || rng.chance(main ? 80 : 15))) {
                lines.append(field.key() + " = " + value(field) + "\n");
            }
        }
        return lines.toString();
    }

    private String value(Field<?> field) {
        String form = field.form();
        Matcher numbers = NUMBERS.matcher(form);
        if (field.vocabulary() != null) {
            return rng.chance(97) ? rules.rule(field.vocabulary(), 0) : "";
        } else if (numbers.matches()) {
            return IntStream.range(0, numbers.group(1) == null ? 1 : Integer.parseInt(numbers.group(1)))
                    .mapToObj(unused -> String.valueOf(
                            rules.number(Integer.parseInt(numbers.group(2)), Integer.parseInt(numbers.group(3)))))
                    .collect(Collectors.joining(", "));
        } else if (form.endsWith(" id")) {
            return someId(form.substring(0, form.indexOf(' ')));
        } else if (form.endsWith(" ids")) {
            return IntStream.range(0, rng.between(1, 4))
                    .mapToObj(unused -> someId(form.substring(0, form.indexOf(' '))) + " x" + rules.number(1, 40))
                    .collect(Collectors.joining(", "));
        }
        return switch (form) {
            case "text" -> rng.pick(List.of("", "🐝", "<i>a</i>", "{0} # @ ~", "Épée"));
            case "words" -> rng.pick(List.of("", "fire", "bleed, odd"));
            default -> rng.pick(List.of(form.split(", | or ", -1)));
        };
    }

    private String someId(String kind) {
        List<String> own = made.getOrDefault(kind, List.of());
        return !own.isEmpty() && rng.chance(60)
                ? rng.pick(own)
                : rng.pick(builtIn.all(Identified.get(rulebook.schema().kinds(), kind)))
                        .id();
    }
}
