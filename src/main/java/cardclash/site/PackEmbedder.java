package cardclash.site;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Copies each mode's built-in packs into a generated class, so that the lab and the page get the same text, and a
 * bundle gets its own mode's alone. The build runs this file by itself, before anything is compiled.
 */
public final class PackEmbedder {
    private PackEmbedder() {}

    /** Takes the folder of packs, and the root of the generated sources. */
    public static void main(String[] args) throws IOException {
        for (Path mode : list(Path.of(args[0]))) {
            String id = mode.getFileName().toString();
            List<Path> editions = new ArrayList<>();
            while (Files.exists(mode.resolve("editions/" + (editions.size() + 1) + ".ini"))) {
                editions.add(mode.resolve("editions/" + (editions.size() + 1) + ".ini"));
            }
            String source = "package cardclash." + id + ";\n\nimport java.util.List;\n\n"
                    + "@javax.annotation.processing.Generated(\"PackEmbedder\")\nfinal class BuiltInPacks {\n"
                    + constant(
                            "CONTENT",
                            list(mode).stream()
                                    .filter(file -> file.toString().endsWith(".ini"))
                                    .toList())
                    + constant("EDITIONS", editions)
                    + "}\n";
            Path target = Path.of(args[1], "cardclash", id, "BuiltInPacks.java");
            // An untouched file spares the compiler a full build.
            if (!Files.exists(target) || !Files.readString(target).equals(source)) {
                Files.createDirectories(target.getParent());
                Files.writeString(target, source);
            }
        }
    }

    private static List<Path> list(Path folder) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.sorted().toList();
        }
    }

    /** Comments are left out, but not their lines, so that a problem's line is the file's. */
    private static String constant(String name, List<Path> files) throws IOException {
        List<String> literals = new ArrayList<>();
        for (Path file : files) {
            literals.add(Files.readAllLines(file).stream()
                    .map(line -> line.startsWith("#")
                            ? ""
                            : line.replace("\\", "\\\\").replace("\"", "\\\""))
                    .collect(Collectors.joining("\\n", "\n\"", "\"")));
        }
        return "static final List<String> " + name + " = List.of(" + String.join(",", literals) + ");\n";
    }
}
