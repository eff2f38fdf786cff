/** A run of any mode: its interface, piles, seeds and replay codes. */
@NullMarked
package cardclash.core.game;

import org.jspecify.annotations.NullMarked;
