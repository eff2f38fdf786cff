/** Duels between two runs' decks. */
@NullMarked
package cardclash.web.auto.duel;

import org.jspecify.annotations.NullMarked;
