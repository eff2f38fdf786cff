/** Auto Battler: the rules of docs/players/auto.md. */
@NullMarked
package cardclash.auto;

import org.jspecify.annotations.NullMarked;
