/** Says whether an entry of a pack is fair, by paired runs with it and without it. The Workshop and the lab share it. */
@NullMarked
package cardclash.bots.judge;

import org.jspecify.annotations.NullMarked;
