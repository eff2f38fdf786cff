/** Text, JSON, int lists and chance, alike on the JVM and in the browser. */
@NullMarked
package cardclash.core.data;

import org.jspecify.annotations.NullMarked;
