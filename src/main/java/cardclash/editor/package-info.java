/** The Workshop's work that needs no browser: the open pack, its checking, and rules as a form changes them. */
@NullMarked
package cardclash.editor;

import org.jspecify.annotations.NullMarked;
