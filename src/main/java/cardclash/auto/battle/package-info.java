/** One battle of Auto Battler, which plays itself. */
@NullMarked
package cardclash.auto.battle;

import org.jspecify.annotations.NullMarked;
