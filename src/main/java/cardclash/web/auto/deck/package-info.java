/** Manage Deck, where items are fitted to cards. */
@NullMarked
package cardclash.web.auto.deck;

import org.jspecify.annotations.NullMarked;
