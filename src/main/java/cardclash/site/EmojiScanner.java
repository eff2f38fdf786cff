package cardclash.site;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Finds the emoji in packs and in Java string literals, and names each as its file in {@code webapp/art} is named. */
final class EmojiScanner {
    /** Comments and character literals are matched too, so that a quote inside one opens no string. */
    private static final Pattern TOKEN = Pattern.compile(
            "//[^\\n]*+|/\\*.*?\\*/|'(?:[^'\\\\]|\\\\.)++'"
                    + "|(\"\"\"(?:[^\"\\\\]++|\\\\.|\"(?!\"\"))*+\"\"\"|\"(?:[^\"\\\\]++|\\\\.)*+\")",
            Pattern.DOTALL);

    private static final Pattern ESCAPE = Pattern.compile("\\\\(?:u+(\\p{XDigit}{4})|.)");

    /** Unicode's Emoji property, which Java 17 lacks. Symbols that Nunito draws count only with a selector. */
    private static final String PICTURE = "(?:[\\x{1f000}-\\x{1faff}"
            + "\\x{2139}\\x{2194}-\\x{2199}\\x{21a9}-\\x{21aa}\\x{231a}-\\x{231b}\\x{2328}\\x{23cf}"
            + "\\x{23e9}-\\x{23f3}\\x{23f8}-\\x{23fa}\\x{24c2}\\x{25aa}-\\x{25ab}\\x{25b6}\\x{25c0}"
            + "\\x{25fb}-\\x{25fe}\\x{2600}-\\x{2604}\\x{260e}\\x{2611}\\x{2614}-\\x{2615}\\x{2618}\\x{261d}"
            + "\\x{2620}\\x{2622}-\\x{2623}\\x{2626}\\x{262a}\\x{262e}-\\x{262f}\\x{2638}-\\x{263a}\\x{2640}"
            + "\\x{2642}\\x{2648}-\\x{2653}\\x{265f}-\\x{2660}\\x{2663}\\x{2665}-\\x{2666}\\x{2668}\\x{267b}"
            + "\\x{267e}-\\x{267f}\\x{2692}-\\x{2697}\\x{2699}\\x{269b}-\\x{269c}\\x{26a0}-\\x{26a1}\\x{26a7}"
            + "\\x{26aa}-\\x{26ab}\\x{26b0}-\\x{26b1}\\x{26bd}-\\x{26be}\\x{26c4}-\\x{26c5}\\x{26c8}"
            + "\\x{26ce}-\\x{26cf}\\x{26d1}\\x{26d3}-\\x{26d4}\\x{26e9}-\\x{26ea}\\x{26f0}-\\x{26f5}"
            + "\\x{26f7}-\\x{26fa}\\x{26fd}\\x{2702}\\x{2705}\\x{2708}-\\x{270d}\\x{270f}\\x{2712}\\x{2714}"
            + "\\x{2716}\\x{271d}\\x{2721}\\x{2728}\\x{2733}-\\x{2734}\\x{2744}\\x{2747}\\x{274c}\\x{274e}"
            + "\\x{2753}-\\x{2755}\\x{2757}\\x{2763}-\\x{2764}\\x{2795}-\\x{2797}\\x{27a1}\\x{27b0}\\x{27bf}"
            + "\\x{2934}-\\x{2935}\\x{2b05}-\\x{2b07}\\x{2b1b}-\\x{2b1c}\\x{2b50}\\x{2b55}\\x{3030}\\x{303d}"
            + "\\x{3297}\\x{3299}"
            + "]|.(?=\\x{fe0f}))";

    private static final String PART = PICTURE + "[\\x{fe0f}\\x{20e3}\\x{1f3fb}-\\x{1f3ff}\\x{e0020}-\\x{e007f}]*";
    private static final Pattern EMOJI =
            Pattern.compile("[\\x{1f1e6}-\\x{1f1ff}]{2}|" + PART + "(?:\\x{200d}" + PART + ")*");
    private static final int VARIATION_SELECTOR = 0xfe0f;

    private EmojiScanner() {}

    static Set<String> codesUnder(Path sources) throws IOException {
        Set<String> codes = new TreeSet<>();
        for (Path file : Folders.files(sources)) {
            if (file.toString().endsWith(".java")) codes.addAll(codesIn(Files.readString(file)));
            if (file.toString().endsWith(".ini")) addCodes(Files.readString(file), codes);
        }
        return codes;
    }

    static Set<String> codesIn(String source) {
        Set<String> codes = new TreeSet<>();
        Matcher token = TOKEN.matcher(source);
        while (token.find()) {
            String literal = token.group(1);
            if (literal != null) addCodes(unescape(literal), codes);
        }
        return codes;
    }

    private static void addCodes(String text, Set<String> codes) {
        EMOJI.matcher(text).results().forEach(emoji -> codes.add(code(emoji.group())));
    }

    /** Lower-case hex code points joined by hyphens, without the variation selector. */
    static String code(String emoji) {
        return emoji.codePoints()
                .filter(point -> point != VARIATION_SELECTOR)
                .mapToObj(Integer::toHexString)
                .collect(Collectors.joining("-"));
    }

    private static String unescape(String literal) {
        return ESCAPE.matcher(literal)
                .replaceAll(escape -> escape.group(1) == null
                        ? ""
                        : Matcher.quoteReplacement(Character.toString(Integer.parseInt(escape.group(1), 16))));
    }
}
