package cardclash.bots.review;

import cardclash.core.data.IntList;

/**
 * A mistake, and what to do instead.
 *
 * @param move how many moves were made before it
 * @param advice a sentence, such as "Guard, then Shield Bash: you take 0 instead of 9."
 * @param certain whether a whole search of the turn stands behind it, and no chance has a say
 * @param line the better moves, from that point
 * @param weight puts findings in order; about the HP that it cost, per mille
 */
public record Finding(
        int move, int stage, String title, String played, String advice, boolean certain, IntList line, int weight) {
    public String text() {
        return "You chose “" + played + "”. Better: " + advice;
    }

    /** "Battle 5: Missed kill". {@code stageWord} is what the mode calls a stage. */
    public String heading(String stageWord) {
        return stageWord + " " + stage + ": " + title;
    }
}
