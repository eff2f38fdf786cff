package cardclash.auto;

/**
 * A trigger as data: {@code on EVENT [every k | once | each-turn]: effect}.
 *
 * @param every 1 unless only each k-th event counts
 * @param eachTurn whether it fires at most once a turn
 */
record Power(Moment moment, int every, boolean once, boolean eachTurn, Step step) {}
