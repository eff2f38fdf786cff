/** One fight of Signal Forge. Step labels such as P5 or D7 in comments are those of the rules' page. */
@NullMarked
package cardclash.forge.battle;

import org.jspecify.annotations.NullMarked;
