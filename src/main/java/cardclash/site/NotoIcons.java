package cardclash.site;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The drawings in the package {@code @iconify-json/noto}. It reads the pinned release's layout with the JDK alone, so
 * that the art can be refreshed without a Maven build.
 */
final class NotoIcons {
    private static final Pattern CHARACTER = Pattern.compile("\"([0-9a-f-]+)\": \"([^\"]+)\"");
    private static final Pattern FIELD = Pattern.compile("\"(\\w+)\": (?:\"((?:[^\"\\\\]++|\\\\.)*+)\"|([-\\d.]+))");
    private static final String SIZE = "128";

    private final Map<String, String> namesByCode = new HashMap<>();
    private final String icons;

    NotoIcons(Path folder) throws IOException {
        icons = Files.readString(folder.resolve("icons.json"));
        Matcher character = CHARACTER.matcher(Files.readString(folder.resolve("chars.json")));
        while (character.find()) {
            String code = character.group(1).replace("-fe0f", "").replaceFirst("^0+", "");
            namesByCode.put(code, character.group(2));
        }
    }

    String svg(String code) {
        String name = namesByCode.get(code);
        if (name == null) throw new IllegalArgumentException("Noto Emoji has no drawing for " + code);
        Map<String, String> icon = fields(name);
        while (icon.containsKey("parent")) icon = fields(icon.get("parent"));
        return "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 %s %s\">%s</svg>\n"
                .formatted(icon.getOrDefault("width", SIZE), icon.getOrDefault("height", SIZE), icon.get("body"));
    }

    private Map<String, String> fields(String name) {
        int start = icons.indexOf("\n\t\t\"" + name + "\": {");
        if (start < 0) throw new IllegalArgumentException("icons.json has no icon named " + name);
        Matcher field = FIELD.matcher(icons).region(start, icons.indexOf("\n\t\t}", start));
        Map<String, String> fields = new HashMap<>();
        while (field.find()) {
            fields.put(
                    field.group(1),
                    field.group(2) == null ? field.group(3) : field.group(2).translateEscapes());
        }
        return fields;
    }
}
