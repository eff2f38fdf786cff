package cardclash.auto;

/** A relic's definition. A boss relic is offered only at the last relic stop. */
public record Relic(String id, String art, Colour colour, boolean boss, Traits traits) implements Bearer {}
