/** The parts of a fight that can show any moment of it: enemies, player, sequence and played cards. */
@NullMarked
package cardclash.web.forge.board;

import org.jspecify.annotations.NullMarked;
