/** The lab's analyses, each of which answers one question about a mode. */
@NullMarked
package cardclash.lab.analysis;

import org.jspecify.annotations.NullMarked;
