package cardclash.forge;

/** A relic and how many of it the player has. */
public record OwnedRelic(Relic relic, int copies) {
    public String text() {
        return relic.text(copies);
    }
}
