/** Auto Battler: the rules of docs/auto.md. */
@NullMarked
package cardclash.auto;

import org.jspecify.annotations.NullMarked;
