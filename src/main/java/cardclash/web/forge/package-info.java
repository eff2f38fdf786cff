/** Signal Forge's screen. */
@NullMarked
package cardclash.web.forge;

import org.jspecify.annotations.NullMarked;
