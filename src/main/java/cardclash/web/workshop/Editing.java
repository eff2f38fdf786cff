package cardclash.web.workshop;

import cardclash.core.pack.Draft;
import cardclash.editor.Checked;

/** What the Workshop offers to its forms and panels. */
interface Editing {
    Draft draft();
    /** Up to date with the draft. */
    Checked checked();
    /** The mode without the pack. */
    Checked builtIn();
    /** A change that a form makes, and already shows. {@code field} names what is being typed in, if anything. */
    void edit(Draft next, String field);
    /** Any other change. The form is drawn again, for the section with this key. */
    void replace(Draft next, String key);
}
