/** The Web Worker: the rules and bots of every mode, which answer the page's questions about a run. */
@NullMarked
package cardclash.web.worker;

import org.jspecify.annotations.NullMarked;
