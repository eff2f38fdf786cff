/** Classic's vocabulary, and its cards, enemies and numbers as packs give them. */
@NullMarked
package cardclash.classic.content;

import org.jspecify.annotations.NullMarked;
