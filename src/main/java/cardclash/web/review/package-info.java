/** The review panel, which is a bundle of its own. */
@NullMarked
package cardclash.web.review;

import org.jspecify.annotations.NullMarked;
