/** Parts that several screens and dialogs are made of. They know no rules. */
@NullMarked
package cardclash.web.widgets;

import org.jspecify.annotations.NullMarked;
