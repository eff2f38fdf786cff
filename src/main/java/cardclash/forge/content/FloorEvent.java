package cardclash.forge.content;

import cardclash.core.data.Identified;
import cardclash.core.data.Text;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An event between floors: a scene and its choices. It can appear once {@code fromFloor} is cleared; a {@code prize} only behind its door. */
public record FloorEvent(
        String id, String name, String art, int fromFloor, boolean prize, String scene, List<Choice> choices)
        implements Identified {
    /** One of an event's buttons. */
    public record Choice(String label, List<Outcome> outcomes) {
        /** What it does to a card that the player must name, or null if it needs none. */
        public @Nullable EventVerb cardVerb() {
            for (Outcome outcome : outcomes) {
                if (outcome.verb().needsCard()) {
                    return outcome.verb();
                }
            }
            return null;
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

    /** Whether one of its choices pays out fewer credits than so many. */
    public boolean paysLessThan(int credits) {
        for (Choice choice : choices) {
            for (Outcome outcome : choice.outcomes) {
                if ((outcome.verb() == EventVerb.CREDITS || outcome.verb() == EventVerb.GAMBLE)
                        && outcome.amount() < credits) {
                    return true;
                }
            }
        }
        return false;
    }

    public String text() {
        StringBuilder text = new StringBuilder(scene);
        for (Choice choice : choices) {
            text.append(' ').append(choice.label).append(": ").append(choice.text());
        }
        return Text.trim(text.toString());
    }
}
