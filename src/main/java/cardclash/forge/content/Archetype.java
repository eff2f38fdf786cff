package cardclash.forge.content;

/** A way to build a deck, for How to Play, the collection and the lab. No rule depends on it. */
public record Archetype(String id, String name, String plan) {}
