package cardclash.lab.model;

import cardclash.core.data.Identified;
import cardclash.core.data.Rng;
import cardclash.core.game.Game;
import cardclash.core.game.Rulebook;
import cardclash.core.pack.PackException;
import cardclash.core.pack.PackStack;
import cardclash.core.pack.Tunables;
import cardclash.core.playbook.StudyBook;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/**
 * A mode with some of its items' numbers changed at random. Built-in cards are balanced, so their games alone would teach
 * that more damage is no better. These show what a number is worth, which is what a pack's new card must be judged by.
 */
public final class Variants<G extends Game<G>> {
    private static final int CHANGED_PERCENT = 20;
    private static final List<Double> FACTORS = List.of(1 / 3.0, 0.5, 2.0, 3.0);
    /** They are no part of what an item does. */
    private static final List<String> LEFT_ALONE = List.of("price", "max");

    private final PackStack packs;
    private final Function<PackStack, StudyBook<G>> books;
    private final StudyBook<G> plain;
    private final Tunables tunables;
    private final Map<String, Integer> numbers;

    public Variants(Rulebook<?> rulebook, Function<PackStack, StudyBook<G>> books, PackStack packs) {
        this.packs = packs;
        this.books = books;
        plain = books.apply(packs);
        tunables = new Tunables(rulebook.catalog(packs));
        numbers = tunables.values();
        List<String> items = Identified.ids(plain.items());
        numbers.keySet()
                .removeIf(name -> !items.contains(name.substring(0, name.indexOf('.')))
                        || LEFT_ALONE.contains(name.substring(name.indexOf('.') + 1)));
    }

    public StudyBook<G> plain() {
        return plain;
    }

    /** The plain mode, if the changes make one that cannot be played. */
    StudyBook<G> draw(Rng rng) {
        Map<String, Integer> changes = new HashMap<>();
        numbers.forEach((name, value) -> {
            if (rng.chance(CHANGED_PERCENT)) {
                int scaled = name.endsWith(".cost")
                        ? value + rng.between(-1, 1)
                        : Integer.signum(value) * Math.max(1, (int) Math.round(Math.abs(value) * rng.pick(FACTORS)));
                changes.put(name, tunables.nearest(name, scaled));
            }
        });
        try {
            return books.apply(packs.plus(tunables.pack("variant", changes)));
        } catch (PackException unplayable) {
            return plain;
        }
    }
}
