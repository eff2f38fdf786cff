package cardclash.editor;

import cardclash.core.data.Identified;
import cardclash.core.data.Lists;
import cardclash.core.data.Text;
import cardclash.core.game.Mode;
import cardclash.core.game.Rulebook;
import cardclash.core.pack.Catalog;
import cardclash.core.pack.Draft;
import cardclash.core.pack.Entry;
import cardclash.core.pack.Kind;
import cardclash.core.pack.PackException;
import cardclash.core.pack.PackStack;
import cardclash.core.pack.Problem;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A draft's problems, and its mode as far as it can be made: without the sections that have any. */
public record Checked(
        Rulebook<?> rulebook, List<Problem> problems, List<String> faulty, Mode<?> mode, Catalog catalog) {
    /** Leaving a section out can leave another without what it names. */
    private static final int MOST_TRIES = 3;

    /** A draft that names no mode is taken to be for {@code usual}. */
    public static Checked of(Draft draft, List<Rulebook<?>> rulebooks, Rulebook<?> usual) {
        Rulebook<?> rulebook = rulebookOf(draft, rulebooks, usual);
        List<Problem> problems = List.of();
        List<String> faulty = new ArrayList<>();
        Draft rest = draft;
        for (int tries = 0; tries < MOST_TRIES; tries++) {
            try {
                rest.pack().modeAmong(Identified.ids(rulebooks));
                return built(rulebook, rulebook.today().plus(rest.pack()), problems, faulty);
            } catch (PackException refused) {
                problems = tries == 0 ? refused.problems() : problems;
                for (Problem problem : refused.problems()) {
                    faulty.add(rest.keyAt(problem.line()));
                }
                rest = new Draft("[pack]\nmode = " + rulebook.id() + "\n"
                        + rest.minus(Lists.plus(faulty, Draft.HEADER)).pack().compact());
            }
        }
        return built(rulebook, rulebook.today(), problems, draft.keys());
    }

    public static Rulebook<?> rulebookOf(Draft draft, List<Rulebook<?>> rulebooks, Rulebook<?> usual) {
        String named = draft.get(Draft.HEADER, Kind.MODE.key());
        Rulebook<?> found = named == null ? null : Identified.find(rulebooks, Text.lowerAscii(named));
        return found == null ? usual : found;
    }

    private static Checked built(Rulebook<?> rulebook, PackStack stack, List<Problem> problems, List<String> faulty) {
        Catalog catalog = rulebook.catalog(stack);
        return new Checked(rulebook, problems, faulty, rulebook.mode(catalog, stack), catalog);
    }

    /** Null for a section that the mode does not have. */
    public @Nullable Kind kindOf(String key) {
        return Identified.find(Lists.plus(rulebook.schema().kinds(), Kind.HEADER), Draft.kindOf(key));
    }

    /** Of the entries that a rule may name. */
    public List<Entry> all(String kind) {
        Kind found = kindOf(kind);
        return found == null ? List.of() : catalog.all(found);
    }

    public String anyId(String kind) {
        List<Entry> all = all(kind);
        return all.isEmpty() ? kind : all.get(0).id();
    }

    /** Of the sections that its pack has added or changed. */
    public List<String> ownKeys() {
        List<String> texts = mode.ruleset().packs().texts();
        return texts.isEmpty() ? List.of() : new Draft(texts.get(0)).keys();
    }
}
