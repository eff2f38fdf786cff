/** Playing a fight: the hand, the controls, and what each move looks like. */
@NullMarked
package cardclash.web.forge.fight;

import org.jspecify.annotations.NullMarked;
