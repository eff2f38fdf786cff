/** Plays seeded runs and battles in parallel, and records them. */
@NullMarked
package cardclash.lab.study;

import org.jspecify.annotations.NullMarked;
