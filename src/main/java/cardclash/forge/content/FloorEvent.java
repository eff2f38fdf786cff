package cardclash.forge.content;

import cardclash.core.data.Identified;
import cardclash.core.data.Text;
import java.util.ArrayList;
import java.util.List;

/** An event between floors: a scene and its choices. It can appear once {@code fromFloor} is cleared. */
public record FloorEvent(String id, String name, String art, int fromFloor, String scene, List<Choice> choices)
        implements Identified {
    /** One of an event's buttons. */
    public record Choice(String label, List<Outcome> outcomes) {
        /** Whether the player must also name a card of the deck. */
        public boolean needsCard() {
            return has(EventVerb.REMOVE_CHOSEN);
        }

        public boolean has(EventVerb verb) {
            for (Outcome outcome : outcomes) {
                if (outcome.verb() == verb) {
                    return true;
                }
            }
            return false;
        }

        public String text() {
            List<String> sentences = new ArrayList<>();
            for (Outcome outcome : outcomes) {
                sentences.add(outcome.text());
            }
            return sentences.isEmpty() ? "Nothing happens." : String.join(" ", sentences);
        }
    }

    public String text() {
        StringBuilder text = new StringBuilder(scene);
        for (Choice choice : choices) {
            text.append(' ').append(choice.label).append(": ").append(choice.text());
        }
        return Text.trim(text.toString());
    }
}
