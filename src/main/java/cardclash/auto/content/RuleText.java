package cardclash.auto.content;

import cardclash.core.data.Identified;
import cardclash.core.data.Text;
import java.util.ArrayList;
import java.util.List;

/**
 * A rule in words, with the links to the glossary that its words wrote into it.
 *
 * @param marked where "[thick skin]" links to that status or term, and "[bleeding|bleed]" to the one after the bar
 */
public record RuleText(String marked) {
    public static final RuleText NONE = new RuleText("");

    /** Stands for a "[" that is no link. The pack reader lets no control character into a name. */
    private static final char BRACKET = '\0';

    /** A stretch of text, and the id of what it links to, or "". */
    public record Run(String text, String link) {}

    /** In a status's meaning, X is the number of stacks. */
    public record Definition(String name, String meaning) {}

    /** A pack's own words, made safe to stand in marked text. */
    static String escaped(String words) {
        return words.replace('[', BRACKET);
    }

    public List<Run> runs() {
        List<Run> runs = new ArrayList<>();
        for (String piece : Text.split(marked, '[')) {
            int end = runs.isEmpty() ? -1 : piece.indexOf(']');
            if (end >= 0) {
                List<String> halves = Text.split(piece.substring(0, end), '|');
                runs.add(new Run(
                        halves.get(0),
                        Text.lowerAscii(halves.get(halves.size() - 1)).replace(' ', '-')));
            }
            runs.add(new Run(piece.substring(end + 1).replace(BRACKET, '['), ""));
        }
        return runs;
    }

    public String plain() {
        StringBuilder text = new StringBuilder();
        for (Run run : runs()) {
            text.append(run.text);
        }
        return text.toString();
    }

    /** What it links to, once each and in order. Chill brings frozen along, and shock brings stun. */
    public List<Definition> definitions(Limits limits) {
        List<String> links = new ArrayList<>();
        for (Run run : runs()) {
            links.add(run.link);
        }
        List<Definition> found = new ArrayList<>();
        for (int i = 0; i < links.size(); i++) {
            String link = links.get(i);
            if (link.isEmpty() || links.indexOf(link) < i) {
                continue;
            }
            Status status = Identified.find(Status.ALL, link);
            if (status == null) {
                Term term = Identified.get(List.of(Term.values()), link);
                found.add(new Definition(term.title, term.meaning));
            } else {
                found.add(new Definition(status.title(), status.meaning(limits)));
                links.add(status == Status.CHILL ? Status.FROZEN.id() : status == Status.SHOCK ? Status.STUN.id() : "");
            }
        }
        return found;
    }
}
