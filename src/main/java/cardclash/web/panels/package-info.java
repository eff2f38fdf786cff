/** The contents of the dialogs that every mode has: settings, backups, history, the daily run, sharing and the review. */
@NullMarked
package cardclash.web.panels;

import org.jspecify.annotations.NullMarked;
