package cardclash.web.playback;

/** One event of a move. Its kind says what the three numbers mean. */
public record Beat<K>(K kind, int source, int target, int amount) {}
