/** Auto Battler's vocabulary, the definitions that its packs give, and their text. */
@NullMarked
package cardclash.auto.content;

import org.jspecify.annotations.NullMarked;
