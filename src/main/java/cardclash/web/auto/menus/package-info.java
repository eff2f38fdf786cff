/** What lies outside play: menu, manual, achievements and the run's summary. */
@NullMarked
package cardclash.web.auto.menus;

import org.jspecify.annotations.NullMarked;
