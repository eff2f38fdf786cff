/** Snapshots of a Classic run. */
@NullMarked
package cardclash.classic.save;

import org.jspecify.annotations.NullMarked;
