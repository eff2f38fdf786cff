/** Auto Battler's page. */
@NullMarked
package cardclash.web.auto;

import org.jspecify.annotations.NullMarked;
