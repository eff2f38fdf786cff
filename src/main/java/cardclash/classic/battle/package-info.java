/** One Classic battle. */
@NullMarked
package cardclash.classic.battle;

import org.jspecify.annotations.NullMarked;
