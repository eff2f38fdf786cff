/** Looks back over a run: its chances, its mistakes and what hurt it. */
@NullMarked
package cardclash.bots.review;

import org.jspecify.annotations.NullMarked;
