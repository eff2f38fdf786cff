package cardclash.forge.content;

/** A way to build a deck. A rig's rewards lean towards its own. */
public record Archetype(String id, String name, String plan) {}
