/** The screens between fights: rewards, events, rest and shop. */
@NullMarked
package cardclash.web.forge.between;

import org.jspecify.annotations.NullMarked;
