package cardclash.core.pack;

import java.util.ArrayList;
import java.util.List;

/** Packs that cannot be played, with all that is wrong with them. */
public final class PackException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final transient List<Problem> problems;

    public PackException(List<Problem> problems) {
        super(problems.get(0).pack() + ", " + problems.get(0).text());
        this.problems = problems;
    }

    /** One problem a line, each with its pack's label. */
    public String report() {
        List<String> lines = new ArrayList<>();
        for (Problem problem : problems) {
            lines.add(problem.pack() + ", " + problem.text());
        }
        return String.join("\n", lines);
    }

    /** In the order of their lines. */
    public List<Problem> problems() {
        return problems;
    }
}
