package cardclash.core.pack;

import java.util.List;

/** Packs that cannot be played, with all that is wrong with them. */
public final class PackException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final transient List<Problem> problems;

    public PackException(List<Problem> problems) {
        super(problems.get(0).pack() + ", " + problems.get(0).text());
        this.problems = problems;
    }

    /** In the order of their lines. */
    public List<Problem> problems() {
        return problems;
    }
}
