/** What a position is worth, by an evaluation that the lab has learned. */
@NullMarked
package cardclash.bots.value;

import org.jspecify.annotations.NullMarked;
