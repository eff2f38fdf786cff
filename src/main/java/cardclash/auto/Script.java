package cardclash.auto;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A card's rules, or what a relic, charm or {@code next} adds to a card. Only {@link Parser} sets the fields. */
final class Script {
    /** One effect or one power. */
    record Part(@Nullable Step step, @Nullable Power power) {}

    /** Effects and powers, in the order written. */
    final List<Part> parts = new ArrayList<>();
    /** Its {@code repeat}s, and clauses that stand alone and so change every hit of the card. */
    final List<Clause> clauses = new ArrayList<>();

    boolean trash;
    boolean once;
    boolean endless;

    @Nullable
    Colour follows;

    @Nullable
    Colour leads;

    @Nullable
    Moment reflex;

    boolean attack;
    boolean hasPlay;

    /** The first part, if it is an effect. */
    @Nullable
    Step first() {
        return parts.isEmpty() ? null : parts.get(0).step;
    }
}
