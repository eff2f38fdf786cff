package cardclash.auto.content;

import java.util.List;

/** A hero's definition. {@code deck} is its whole starting deck. */
public record Hero(
        String id, String title, String art, Colour colour, int hp, List<Card> deck, boolean leader, Traits traits)
        implements Bearer {}
