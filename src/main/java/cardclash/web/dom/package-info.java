/** Building blocks for views: elements, dialogs, notices, input and motion. They know no rules. */
@NullMarked
package cardclash.web.dom;

import org.jspecify.annotations.NullMarked;
