/** Choices between battles: which item to take, and when to rest. */
@NullMarked
package cardclash.bots.draft;

import org.jspecify.annotations.NullMarked;
