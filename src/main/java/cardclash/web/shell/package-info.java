/** What every mode gets from the page: the title, saving, hints, replays, the end of a run and the backdrop. */
@NullMarked
package cardclash.web.shell;

import org.jspecify.annotations.NullMarked;
