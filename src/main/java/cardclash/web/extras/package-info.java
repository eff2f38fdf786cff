/** Panels that no first load needs. They are compiled into a second bundle per mode, which is fetched after the title. */
@NullMarked
package cardclash.web.extras;

import org.jspecify.annotations.NullMarked;
