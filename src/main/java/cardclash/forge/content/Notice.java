package cardclash.forge.content;

import cardclash.core.pack.Entry;
import cardclash.core.pack.Field;
import cardclash.core.playbook.Rating;
import cardclash.core.rule.Rule;
import java.util.List;

/**
 * What a card or a relic is good for.
 *
 * @param archetypes the ids of those that it belongs to
 */
public record Notice(List<String> archetypes, Rating rating) {
    static final Field<List<String>> ARCHETYPES = Field.ids(
                    "archetypes", "archetype", 0, 20, "The ways to build a deck that it belongs to.")
            .or("");

    static Notice of(Entry entry, Rule<?> rule) {
        return new Notice(entry.get(ARCHETYPES), Rating.of(entry, rule));
    }
}
