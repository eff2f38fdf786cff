package cardclash.auto.content;

import cardclash.core.data.Text;
import java.util.List;

/** Retells a rule, which speaks to its owner, for the player who faces that owner. What it quotes stays as it is. */
final class EnemyVoice {
    /** Pairs of what is said and what replaces it. Of those that begin alike, the longest comes first. */
    private static final List<String> PERSONS = Text.split(
            "the fights you've won/the fights you've won/the enemy's/your/the enemy has/you have/the enemy is/you are"
                    + "/the enemy loses/you lose/the enemy/you/enemy gains/you gain/enemy loses/you lose/enemy plays/you play/enemy [trashes|trash]/you [trash]/enemy cards/your cards"
                    + "/your/its/you've/it has/you have/it has/you are/it is/you play/it plays/you hit/it hits/you lose/it loses/you heal/it heals/you shuffle/it shuffles"
                    + "/you take/it takes/you draw/it draws/you apply/it applies/you [crit]/it [crits|crit]/you [dodge]/it [dodges|dodge]/you [trash]/it [trashes|trash]/you/it",
            '/');

    /** The orders with which a clause can begin. */
    private static final List<String> ORDERS =
            Text.split("gain take deal apply play set add remove shuffle end lose double triple", ' ');

    private EnemyVoice() {}

    static RuleText of(RuleText rule) {
        List<String> parts = Text.split(rule.marked(), '"');
        for (int outside = 0; outside < parts.size(); outside += 2) {
            parts.set(outside, retold(parts.get(outside)));
        }
        return new RuleText(String.join("\"", parts));
    }

    private static String retold(String text) {
        StringBuilder out = new StringBuilder();
        String lower = Text.lowerAscii(text);
        for (int at = 0; at < text.length(); ) {
            String said = text.substring(at, at + 1);
            String retold = null;
            for (int i = 0; retold == null && i < PERSONS.size(); i += 2) {
                if (standsAt(lower, at, PERSONS.get(i))) {
                    said = PERSONS.get(i);
                    retold = PERSONS.get(i + 1);
                }
            }
            boolean opens = at < 2 || ",.".indexOf(text.charAt(at - 2)) >= 0;
            for (String order : ORDERS) {
                if (opens && standsAt(lower, at, order)) {
                    said = order;
                    retold = "it " + (order.endsWith("ly") ? "applies" : order + "s");
                }
            }
            out.append(retold == null ? said : text.charAt(at) == lower.charAt(at) ? retold : Text.capitalised(retold));
            at += said.length();
        }
        return out.toString();
    }

    private static boolean standsAt(String text, int at, String words) {
        int end = at + words.length();
        return (at == 0 || text.charAt(at - 1) == ' ')
                && text.startsWith(words, at)
                && (end == text.length() || " ,.".indexOf(text.charAt(end)) >= 0);
    }
}
