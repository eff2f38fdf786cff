/** All that lies between Auto Battler's fights: offers, the deck and its charms, lives and achievements. */
@NullMarked
package cardclash.auto.run;

import org.jspecify.annotations.NullMarked;
