/** What lies outside play: pause menu, manual, collection, records and the run's summary. */
@NullMarked
package cardclash.web.forge.menus;

import org.jspecify.annotations.NullMarked;
