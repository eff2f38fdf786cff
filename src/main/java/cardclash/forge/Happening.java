package cardclash.forge;

import cardclash.core.data.Identified;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An event between floors: a scene and its choices. It can appear once {@code fromFloor} is cleared. */
public record Happening(String id, String name, String art, int fromFloor, String scene, List<Choice> choices)
        implements Identified {
    /** One of an event's buttons. */
    public static final class Choice {
        private final String label;
        final List<Outcome> outcomes;

        Choice(String label, Outcome... outcomes) {
            this.label = label;
            this.outcomes = List.of(outcomes);
        }

        public String label() {
            return label;
        }

        /** Whether the player must also name a card of the deck. */
        public boolean needsCard() {
            return beginsWith(Outcome.Verb.REMOVE_CHOSEN);
        }

        boolean charges() {
            return beginsWith(Outcome.Verb.PAY);
        }

        private boolean beginsWith(Outcome.Verb verb) {
            return !outcomes.isEmpty() && outcomes.get(0).verb() == verb;
        }

        public String text() {
            List<String> sentences = new ArrayList<>();
            for (Outcome outcome : outcomes) {
                sentences.add(outcome.text());
            }
            return sentences.isEmpty() ? "Nothing happens." : String.join(" ", sentences);
        }

        @Nullable
        String unmetNeed(Player player) {
            for (Outcome outcome : outcomes) {
                String need = outcome.unmetNeed(player);
                if (need != null) {
                    return need;
                }
            }
            return null;
        }

        /** Returns what happened, in words. */
        String apply(ForgeRun run, int deckPlace) {
            List<String> sentences = new ArrayList<>();
            for (Outcome outcome : outcomes) {
                sentences.add(outcome.apply(run, deckPlace));
            }
            return sentences.isEmpty() ? "You move on." : String.join(" ", sentences);
        }
    }

    String text() {
        StringBuilder text = new StringBuilder(scene);
        for (Choice choice : choices) {
            text.append(' ').append(choice.label).append(": ").append(choice.text());
        }
        return text.toString();
    }
}
