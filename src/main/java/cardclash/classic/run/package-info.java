/** A Classic run: its phases, its actions and its rewards. */
@NullMarked
package cardclash.classic.run;

import org.jspecify.annotations.NullMarked;
