/** What is kept between visits, and how it is read back without loss. docs/saves.md gives the formats. */
@NullMarked
package cardclash.store;

import org.jspecify.annotations.NullMarked;
