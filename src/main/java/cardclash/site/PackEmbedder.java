package cardclash.site;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Copies each mode's built-in packs into a generated class, so that the lab and the page get the same text, and a
 * bundle gets its own mode's alone. The build runs this file by itself, before anything is compiled.
 */
public final class PackEmbedder {
    private static final Pattern SINCE = Pattern.compile("(?im)^\\s*since\\s*[=:]\\s*(\\d+)");

    private PackEmbedder() {}

    /** Takes the folder of packs, and the root of the generated sources. */
    public static void main(String[] args) throws IOException {
        for (Path mode :
                list(Path.of(args[0])).stream().filter(Files::isDirectory).toList()) {
            String id = mode.getFileName().toString();
            List<String> content = new ArrayList<>();
            for (Path file : list(mode)) {
                if (file.toString().endsWith(".ini")) {
                    content.add(Files.readString(file));
                }
            }
            String source = "package cardclash." + id + ";\n\nimport java.util.List;\n\n"
                    + "@javax.annotation.processing.Generated(\"PackEmbedder\")\nfinal class BuiltInPacks {\n"
                    + constant("CONTENT", content) + constant("EDITIONS", earlierEditions(mode, content))
                    + constant("TIERS", numbered(mode.resolve("tiers"), ".ini"))
                    + constant("TWISTS", numbered(mode.resolve("twists"), ".ini"))
                    // A class of their own, which no mode's bundle loads.
                    + "static final class Learned {\n"
                    + constant("EVALUATIONS", numbered(mode.resolve("evaluations"), ".txt"))
                    + constant("YARDSTICKS", numbered(mode.resolve("yardsticks"), ".txt"))
                    + constant("RANKINGS", numbered(mode.resolve("rankings"), ".txt"))
                    + "}\n}\n";
            Path target = Path.of(args[1], "cardclash", id, "BuiltInPacks.java");
            // An untouched file spares the compiler a full build.
            if (!Files.exists(target) || !Files.readString(target).equals(source)) {
                Files.createDirectories(target.getParent());
                Files.writeString(target, source);
            }
        }
    }

    /** Today's edition follows the last one with a file, or is the latest that an entry names. */
    static List<String> earlierEditions(Path mode, List<String> content) throws IOException {
        int today = 1;
        for (Matcher since = SINCE.matcher(String.join("\n", content)); since.find(); ) {
            today = Math.max(today, Integer.parseInt(since.group(1)));
        }
        List<String> editions = new ArrayList<>();
        for (int edition = 1; ; edition++) {
            Path file = mode.resolve("editions/" + edition + ".ini");
            if (edition >= today && !Files.exists(file)) {
                return editions;
            }
            editions.add(textOf(file));
        }
    }

    /** The files named 1, 2, 3 and so on. */
    private static List<String> numbered(Path folder, String ending) throws IOException {
        List<String> texts = new ArrayList<>();
        for (int number = 1; ; number++) {
            Path file = folder.resolve(number + ending);
            if (!Files.exists(file)) {
                return texts;
            }
            texts.add(Files.readString(file));
        }
    }

    private static List<Path> list(Path folder) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.sorted().toList();
        }
    }

    private static String textOf(Path file) throws IOException {
        return Files.exists(file) ? Files.readString(file) : "";
    }

    private static String constant(String name, List<String> texts) {
        return texts.stream()
                .map(PackEmbedder::literal)
                .collect(Collectors.joining(",", "static final List<String> " + name + " = List.of(", ");\n"));
    }

    /** Comments are left out, but not their lines, so that a problem's line is the file's. */
    private static String literal(String text) {
        return text.lines()
                .map(line -> line.startsWith("#")
                        ? ""
                        : line.replaceFirst(" = ", "=").replace("\\", "\\\\").replace("\"", "\\\""))
                .collect(Collectors.joining("\\n", "\n\"", "\""));
    }
}
