/** The screens between battles: hero, draft, relic and shops. */
@NullMarked
package cardclash.web.auto.between;

import org.jspecify.annotations.NullMarked;
