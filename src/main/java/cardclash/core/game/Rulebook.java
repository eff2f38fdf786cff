package cardclash.core.game;

import cardclash.core.data.DataException;
import cardclash.core.data.Identified;
import cardclash.core.pack.Catalog;
import cardclash.core.pack.Pack;
import cardclash.core.pack.PackStack;
import cardclash.core.pack.Schema;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;

/**
 * A mode before its content is chosen: it turns a stack of packs into a {@link Mode}.
 *
 * @param firstVersion the number by which replay codes name edition 1; later editions count on from it
 * @param content today's built-in packs
 * @param editions one pack for each earlier edition, from edition 1. Each is laid over the edition after it.
 *     It is empty if that one only added entries.
 * @param builder makes the mode from a catalog, and reports to it whatever could not make a run
 */
public record Rulebook<M extends Mode<?>>(
        Schema schema,
        int firstVersion,
        List<String> content,
        List<String> editions,
        BiFunction<Catalog, Ruleset, M> builder)
        implements Identified {

    @Override
    public String id() {
        return schema.mode();
    }

    /** Today's edition, with no player's pack. */
    public PackStack today() {
        return new PackStack(editions.size() + 1, List.of());
    }

    /** The edition that a replay code's number names. It may be one that {@link #mode} refuses. */
    public int editionOf(int version) {
        return version - firstVersion + 1;
    }

    /**
     * Checks the packs and builds the mode.
     *
     * @throws PackException with every problem
     * @throws DataException if there is no such edition
     */
    public M mode(PackStack stack) {
        return mode(catalog(stack), stack);
    }

    /** The same, for a caller that keeps the stack's {@link #catalog}. */
    public M mode(Catalog catalog, PackStack stack) {
        M mode = builder.apply(catalog, new Ruleset(id(), firstVersion + stack.edition() - 1, stack));
        catalog.stopIfFaulty();
        return mode;
    }

    public Catalog catalog(PackStack stack) {
        int edition = stack.edition();
        if (edition < 1 || edition > today().edition()) {
            throw new DataException(
                    edition < 1
                            ? "it was played under rules from before the first edition"
                            : "it needs edition " + edition + " of " + schema.title()
                                    + ", and this version of Card Clash goes up to edition " + today().edition());
        }
        List<Pack> packs = new ArrayList<>();
        for (String text : content) {
            packs.add(Pack.read("built-in pack " + (packs.size() + 1), text));
        }
        for (int earlier = editions.size(); earlier >= edition; earlier--) {
            if (!editions.get(earlier - 1).isEmpty()) {
                packs.add(Pack.read("edition " + earlier, editions.get(earlier - 1)));
            }
        }
        return new Catalog(schema, packs, stack);
    }
}
