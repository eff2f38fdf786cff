package cardclash.core.pack;

import cardclash.core.rule.Vocabulary;
import java.util.ArrayList;
import java.util.List;

/**
 * All that a mode's packs may say.
 *
 * @param mode the mode's id
 * @param title its name in messages
 */
public record Schema(String mode, String title, List<Kind> kinds) {
    /** Each vocabulary that one of its fields takes, once. */
    public List<Vocabulary<?>> vocabularies() {
        List<Vocabulary<?>> all = new ArrayList<>();
        for (Kind kind : kinds) {
            for (Field<?> field : kind.fields()) {
                if (field.vocabulary() != null && !all.contains(field.vocabulary())) {
                    all.add(field.vocabulary());
                }
            }
        }
        return all;
    }
}
