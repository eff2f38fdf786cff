/** How Auto Battler's cards, items and enemies look and explain themselves, wherever they are shown. */
@NullMarked
package cardclash.web.auto.cards;

import org.jspecify.annotations.NullMarked;
