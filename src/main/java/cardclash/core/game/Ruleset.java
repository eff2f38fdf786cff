package cardclash.core.game;

import cardclash.core.pack.PackStack;

/**
 * What a {@link Mode} was built from. With a seed and moves, it gives the whole of a run.
 *
 * @param mode the id used in addresses, storage keys and the lab
 * @param version the number by which replay codes name the edition and the challenge
 */
public record Ruleset(String mode, int version, PackStack packs) {}
