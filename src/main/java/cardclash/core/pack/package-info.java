/** Reads, stacks and checks packs, the text files that hold all content. */
@NullMarked
package cardclash.core.pack;

import org.jspecify.annotations.NullMarked;
