/** Findings with their intervals, laid out as text, JSON or HTML. */
@NullMarked
package cardclash.lab.report;

import org.jspecify.annotations.NullMarked;
