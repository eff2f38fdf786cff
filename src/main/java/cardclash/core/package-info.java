/** What every mode stands on: the game interface, chance, piles, effects and JSON. It knows no mode and no browser. */
@NullMarked
package cardclash.core;

import org.jspecify.annotations.NullMarked;
