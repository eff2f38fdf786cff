/** Signal Forge's vocabulary, and its cards, relics, enemies, events, zones and numbers as packs give them. */
@NullMarked
package cardclash.forge.content;

import org.jspecify.annotations.NullMarked;
