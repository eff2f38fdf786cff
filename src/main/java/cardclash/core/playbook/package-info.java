/** What bots, the coach and the lab each need of a mode beside its game. */
@NullMarked
package cardclash.core.playbook;

import org.jspecify.annotations.NullMarked;
