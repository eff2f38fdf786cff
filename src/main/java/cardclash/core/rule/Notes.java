package cardclash.core.rule;

import java.util.ArrayList;
import java.util.List;

/** What reading one line of a pack turns up beside its value. */
public final class Notes {
    /** An entry that the line names. */
    public record Reference(String kind, String id) {}

    /** A number that the lab may tune, with its bounds and its place in the text. */
    public record Figure(String name, int value, int least, int most, int start, int end) {}

    private final List<String> problems = new ArrayList<>();
    private final List<Reference> references = new ArrayList<>();
    private final List<Figure> figures = new ArrayList<>();
    final String mode;
    final List<Vocabulary<?>> vocabularies;

    /** The mode's title and all its vocabularies let a message tell a misplaced word from an unknown one. */
    public Notes(String mode, List<Vocabulary<?>> vocabularies) {
        this.mode = mode;
        this.vocabularies = vocabularies;
    }

    public List<String> problems() {
        return problems;
    }

    public List<Reference> references() {
        return references;
    }

    public List<Figure> figures() {
        return figures;
    }
}
