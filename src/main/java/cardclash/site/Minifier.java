package cardclash.site;

import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Drops comments and indentation, and nothing that could change a meaning. */
final class Minifier {
    private static final String COMMENT = "/\\*.*?\\*/";
    private static final String VERBATIM =
            "\"(?:[^\"\\\\]++|\\\\.)*+\"|'(?:[^'\\\\]++|\\\\.)*+'|url\\([^\"')]*+\\)|\\\\.";
    private static final Pattern CSS_TOKEN =
            Pattern.compile("(" + VERBATIM + ")|(?:\\s++|" + COMMENT + ")++", Pattern.DOTALL);
    private static final Pattern LEADING_COMMENT = Pattern.compile("(?ms)^[ \\t]*(?:" + COMMENT + "|//[^\\n]*)");

    private Minifier() {}

    static String css(String source) {
        return CSS_TOKEN
                .matcher(source)
                .replaceAll(
                        token -> token.group(1) != null ? Matcher.quoteReplacement(token.group()) : gap(source, token));
    }

    /** Only comments that start a line go, which needs no parser. Template literals must not span lines. */
    static String script(String source) {
        return LEADING_COMMENT
                .matcher(source)
                .replaceAll("")
                .lines()
                .map(String::strip)
                .filter(line -> !line.isEmpty())
                .collect(Collectors.joining("\n"));
    }

    private static String gap(String source, MatchResult gap) {
        if (isAt(source, gap.start() - 1, "{};:,>(") || isAt(source, gap.end(), "{};,>)")) return "";
        // A bare comment parts two tokens without being a descendant combinator.
        return gap.group().replaceAll("(?s)" + COMMENT, "").isEmpty() ? "/**/" : " ";
    }

    private static boolean isAt(String source, int index, String marks) {
        return index < 0 || index >= source.length() || marks.indexOf(source.charAt(index)) >= 0;
    }
}
