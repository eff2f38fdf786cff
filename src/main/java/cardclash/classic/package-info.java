/** Classic: the rules of docs/players/classic.md, which are never rebalanced. */
@NullMarked
package cardclash.classic;

import org.jspecify.annotations.NullMarked;
