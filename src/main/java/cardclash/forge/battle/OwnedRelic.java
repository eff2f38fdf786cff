package cardclash.forge.battle;

import cardclash.forge.content.Relic;

/** A relic and how many of it the player has. */
public record OwnedRelic(Relic relic, int copies) {
    public String text() {
        return relic.text(copies);
    }
}
