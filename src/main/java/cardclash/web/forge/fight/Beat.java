package cardclash.web.forge.fight;

import cardclash.forge.ForgeEvent;

/** One event of a move. See {@link ForgeEvent} for what the numbers mean. */
public record Beat(ForgeEvent kind, int source, int target, int amount) {
    String signed() {
        return (amount < 0 ? "−" : "+") + Math.abs(amount);
    }
}
