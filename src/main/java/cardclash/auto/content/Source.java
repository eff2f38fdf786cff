package cardclash.auto.content;

import cardclash.core.data.Identified;
import cardclash.core.data.Text;
import java.util.ArrayList;
import java.util.List;

/** Something that can be the cause of an event: a card, a status, a charm, a relic, a hero or an enemy. */
public interface Source extends Identified {
    String art();

    /** Its name. What a pack defines has its own, and the engine's kinds are named after their ids. */
    default String title() {
        List<String> words = new ArrayList<>();
        for (String word : Text.split(id(), '-')) {
            words.add(Text.capitalised(word));
        }
        return String.join(" ", words);
    }
}
