/** Shows what a move did, in any mode: a recording of its events, a timeline that plays it, and the effects. */
@NullMarked
package cardclash.web.playback;

import org.jspecify.annotations.NullMarked;
