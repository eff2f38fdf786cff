/** Build tools that run on the JVM: they assemble the static site, serve it and refresh its art. */
@NullMarked
package cardclash.site;

import org.jspecify.annotations.NullMarked;
