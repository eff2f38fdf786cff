/** Signal Forge: the mode, and its books for bots, the coach and the lab. */
@NullMarked
package cardclash.forge;

import org.jspecify.annotations.NullMarked;
