/** Typed bindings to the parts of Three.js that the backdrop uses, under the names Three.js gives them. */
@NullMarked
package cardclash.web.backdrop.three;

import org.jspecify.annotations.NullMarked;
