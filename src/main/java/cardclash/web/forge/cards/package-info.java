/** How Signal Forge's cards and relics look and explain themselves, wherever they are shown. */
@NullMarked
package cardclash.web.forge.cards;

import org.jspecify.annotations.NullMarked;
