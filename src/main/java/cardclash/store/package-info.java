/** What is kept between visits, and how it is read back without loss. See docs/developers/formats.md. */
@NullMarked
package cardclash.store;

import org.jspecify.annotations.NullMarked;
