/** The rule notation that every mode shares: its parser, amounts, conditions and wording. */
@NullMarked
package cardclash.core.rule;

import org.jspecify.annotations.NullMarked;
