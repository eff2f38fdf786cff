/** The Balance Lab's command line, and the modes, bots and analyses that it can name. */
@NullMarked
package cardclash.lab.cli;

import org.jspecify.annotations.NullMarked;
