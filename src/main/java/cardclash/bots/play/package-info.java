/** The bots that play whole runs, and weigh a move by playing on from it. */
@NullMarked
package cardclash.bots.play;

import org.jspecify.annotations.NullMarked;
