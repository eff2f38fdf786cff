/** The Workshop: a page of its own, on which players make, try, test and share packs. */
@NullMarked
package cardclash.web.workshop;

import org.jspecify.annotations.NullMarked;
