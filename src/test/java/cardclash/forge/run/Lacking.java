package cardclash.forge.run;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** A rule of a built-in entry, with one part or one clause taken away. */
record Lacking(String id, String line) {
    private static final Pattern PART = Pattern.compile("[^;()]+(?=[;)]|$)");
    private static final Pattern CLAUSE = Pattern.compile(", times [^;]+, spending|, [^,;]+| if [^;]+");

    static List<Lacking> in(String file) {
        List<Lacking> all = new ArrayList<>();
        String id = "";
        try {
            for (String line : Files.readAllLines(Path.of("src/main/resources/packs/forge", file + ".ini"))) {
                if (line.startsWith("[")) {
                    id = line.substring(line.indexOf(' ') + 1, line.length() - 1);
                } else if (line.matches("(phase-.-)?rule = .*")) {
                    String[] keyAndRule = line.split(" = ", 2);
                    for (String rule : versions(keyAndRule[1])) {
                        all.add(new Lacking(id, keyAndRule[0] + " = " + rule));
                    }
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return all;
    }

    private static List<String> versions(String rule) {
        List<String> all = new ArrayList<>();
        // "curse" only names what a card is.
        PART.matcher(rule)
                .results()
                .filter(part -> !part.group().strip().equals("curse"))
                .forEach(part -> {
                    // A figure becomes 0, as keywords beside it need its word.
                    String word = part.group().strip().split(" ", 2)[0];
                    String empty = List.of("dmg", "shield", "draw", "calm", "stabilize")
                                    .contains(word)
                            ? word + " 0"
                            : word.equals("freeze") ? "weak 0" : "";
                    all.add(rule.substring(0, part.start()) + empty + rule.substring(part.end()));
                });
        CLAUSE.matcher(rule)
                .results()
                .forEach(clause -> all.add(rule.substring(0, clause.start()) + rule.substring(clause.end())));
        return all;
    }
}
