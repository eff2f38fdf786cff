/** Advice for a player: hints with their reasons, and reviews of a run. */
@NullMarked
package cardclash.bots.coach;

import org.jspecify.annotations.NullMarked;
