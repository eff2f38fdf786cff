/** A Signal Forge run: its actions, and all that lies between fights. */
@NullMarked
package cardclash.forge.run;

import org.jspecify.annotations.NullMarked;
