/** Models that tell a deck's chance of winning a battle from its list. */
@NullMarked
package cardclash.lab.model;

import org.jspecify.annotations.NullMarked;
