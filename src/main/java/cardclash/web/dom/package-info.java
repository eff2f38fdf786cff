/** The browser as the page uses it: elements, dialogs, notices, input, motion, the address, the clock and storage. */
@NullMarked
package cardclash.web.dom;

import org.jspecify.annotations.NullMarked;
