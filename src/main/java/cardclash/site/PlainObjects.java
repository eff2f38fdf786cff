package cardclash.site;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * TeaVM's Object gives every object a field for its identity hash, through a call in each constructor. Few objects are
 * ever hashed, so the nought moves to the prototype and the calls go. Searches make objects by the million.
 */
final class PlainObjects {
    private static final Pattern ROOT =
            Pattern.compile("function ([\\w$]+)\\(\\)\\s*\\{\\s*this\\.\\$id\\$\\s*=\\s*0;?\\s*}");

    private PlainObjects() {}

    static String in(String script) {
        Matcher root = ROOT.matcher(script);
        if (!root.find()) {
            throw new IllegalArgumentException("This TeaVM defines Object in another way");
        }
        String name = root.group(1);
        return root.replaceFirst("function $1(){}")
                        .replaceAll("(?<![\\w$.])" + Pattern.quote(name) + "\\.call\\([\\w$]+\\);", "")
                + name + ".prototype.$id$=0;";
    }
}
