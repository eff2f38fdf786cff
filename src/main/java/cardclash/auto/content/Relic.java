package cardclash.auto.content;

import cardclash.core.playbook.Rating;

/** A relic's definition. A boss relic is offered only at the last relic stop. */
public record Relic(String id, String title, String art, Colour colour, boolean boss, Traits traits, Rating rating)
        implements Bearer {}
