/** Classic's screen. */
@NullMarked
package cardclash.web.classic;

import org.jspecify.annotations.NullMarked;
