/** The effects and tuning of the modes whose content is not yet in packs. */
@NullMarked
package cardclash.core.old;

import org.jspecify.annotations.NullMarked;
