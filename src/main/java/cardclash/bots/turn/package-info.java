/** The exact search of one turn. */
@NullMarked
package cardclash.bots.turn;

import org.jspecify.annotations.NullMarked;
