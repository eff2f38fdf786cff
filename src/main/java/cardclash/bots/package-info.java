/** Players for any mode. They are plain Java that compiles for the browser too. */
@NullMarked
package cardclash.bots;

import org.jspecify.annotations.NullMarked;
