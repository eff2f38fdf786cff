/** Watching a battle, its result, and the rewind after a loss. */
@NullMarked
package cardclash.web.auto.battle;

import org.jspecify.annotations.NullMarked;
