package cardclash.web.forge;

import cardclash.forge.ForgeEvent;

/** One event of a move. See {@link ForgeEvent} for what the numbers mean. */
record Beat(ForgeEvent kind, int source, int target, int amount) {
    String signed() {
        return (amount < 0 ? "−" : "+") + Math.abs(amount);
    }
}
