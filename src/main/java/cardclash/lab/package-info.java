/** The Balance Lab: a JVM command line on which bots play the real rules. */
@NullMarked
package cardclash.lab;

import org.jspecify.annotations.NullMarked;
