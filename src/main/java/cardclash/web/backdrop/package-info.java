/** The Three.js arena behind the interface. It is a bundle of its own, loaded once the game is usable. */
@NullMarked
package cardclash.web.backdrop;

import org.jspecify.annotations.NullMarked;
