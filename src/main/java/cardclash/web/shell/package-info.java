/** What every mode gets from the page: the title, saving, the end of a run, full screen and the backdrop. */
@NullMarked
package cardclash.web.shell;

import org.jspecify.annotations.NullMarked;
