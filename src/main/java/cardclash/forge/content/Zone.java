package cardclash.forge.content;

import cardclash.core.data.Identified;

/**
 * A floor's special condition.
 *
 * @param usual whether it is one of those that have a share of the floors to themselves
 */
public record Zone(String id, String name, String art, boolean usual, Traits traits) implements Identified {
    public String text() {
        return traits.text();
    }
}
