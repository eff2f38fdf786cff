package cardclash.core.game;

import cardclash.core.data.DataException;
import cardclash.core.data.Identified;
import cardclash.core.pack.Catalog;
import cardclash.core.pack.Challenge;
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
        Ladder ladder,
        BiFunction<Catalog, Ruleset, M> builder)
        implements Identified {
    /** A replay code's number holds its challenge's code, times this. */
    private static final int VERSIONS = 256;

    /** A mode without tiers or twists. */
    public Rulebook(
            Schema schema,
            int firstVersion,
            List<String> content,
            List<String> editions,
            BiFunction<Catalog, Ruleset, M> builder) {
        this(schema, firstVersion, content, editions, Ladder.NONE, builder);
    }

    @Override
    public String id() {
        return schema.mode();
    }

    /** Today's edition, with no player's pack. */
    public PackStack today() {
        return new PackStack(editions.size() + 1, List.of());
    }

    /** What a replay names. It may be something that {@link #mode} refuses. */
    public PackStack stackOf(Replay replay) {
        return PackStack.of(replay.rules() % VERSIONS - firstVersion + 1, replay.packs())
                .with(Challenge.of(replay.rules() / VERSIONS));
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
        int version = firstVersion
                + stack.edition()
                - 1
                + VERSIONS * stack.challenge().code();
        M mode = builder.apply(catalog, new Ruleset(id(), version, stack));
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
        packs.addAll(ladder.packs(stack, schema.title()));
        return new Catalog(schema, packs, stack);
    }
}
