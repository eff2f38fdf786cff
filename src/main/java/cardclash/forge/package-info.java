/** Signal Forge: the rules of docs/forge.md. Step labels such as P5 or D7 in comments are that page's. */
@NullMarked
package cardclash.forge;

import org.jspecify.annotations.NullMarked;
