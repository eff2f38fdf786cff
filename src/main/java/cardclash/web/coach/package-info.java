/** The page's line to the Web Worker, and the questions and answers that pass along it. */
@NullMarked
package cardclash.web.coach;

import org.jspecify.annotations.NullMarked;
