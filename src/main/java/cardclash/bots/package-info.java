/** What a bot is, and the options that it has. All bots are plain Java that compiles for the browser too. */
@NullMarked
package cardclash.bots;

import org.jspecify.annotations.NullMarked;
