package cardclash.auto;

import java.util.List;

/** A hero's definition. {@code deck} is its whole starting deck, by card id. */
public record Hero(String id, String art, Colour colour, int hp, List<String> deck, boolean leader, Traits traits)
        implements Bearer {}
