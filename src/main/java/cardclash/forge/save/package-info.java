/** Signal Forge's snapshots. */
@NullMarked
package cardclash.forge.save;

import org.jspecify.annotations.NullMarked;
