package cardclash.site;

import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Takes out of TeaVM's output the classes that no code names, such as those with static methods alone. TeaVM lists them
 * in its table of classes, which makes them look used to Closure.
 */
final class IdleClasses {
    private static final Pattern NAME = Pattern.compile("[\\w$]+");

    /** A class's row, if it has no name, no initialiser and no virtual methods. */
    private static final Pattern BARE_ROW =
            Pattern.compile("(?<=[,\\[\\s])([\\w$]+),0,[\\w$]+,\\[[\\w$,]*],\\d+,0,0,0,");

    private static final Pattern DECLARATION =
            Pattern.compile("(?<![\\w$.])([\\w$]+)\\s*=\\s*[\\w$]+\\([\\w$]*\\)(?=\\s*[,;])");

    private IdleClasses() {}

    static String without(String script) {
        Map<String, Long> uses = NAME.matcher(script)
                .results()
                .collect(Collectors.groupingBy(MatchResult::group, Collectors.counting()));
        Set<String> idle = BARE_ROW.matcher(script)
                .results()
                .map(row -> row.group(1))
                .filter(name -> uses.getOrDefault(name, 0L) == 2)
                .collect(Collectors.toSet());
        if (idle.isEmpty()) {
            return script;
        }
        String unlisted = BARE_ROW.matcher(script).replaceAll(row -> idle.contains(row.group(1)) ? "" : "$0");
        // The rows that went may have been all that named an interface.
        return without(DECLARATION.matcher(unlisted).replaceAll(made -> idle.contains(made.group(1)) ? "$1" : "$0"));
    }
}
