package cardclash.auto;

import cardclash.core.data.Identified;

/** Something that can be the cause of an event: a card, a status, a relic, a hero or an enemy. */
public interface Source extends Identified {
    String art();

    /** The id in title case. */
    default String title() {
        return titleOf(id());
    }

    static String titleOf(String id) {
        StringBuilder title = new StringBuilder(id);
        for (int i = 0; i < title.length(); i++) {
            char c = title.charAt(i);
            if (c == '-') {
                title.setCharAt(i, ' ');
            } else if (c >= 'a' && c <= 'z' && (i == 0 || title.charAt(i - 1) == ' ')) {
                title.setCharAt(i, (char) (c - 'a' + 'A'));
            }
        }
        return title.toString();
    }
}
