package cardclash.auto.battle;

import cardclash.auto.content.Script;
import cardclash.auto.content.Source;

/** Parts that a card has gained, and from what. */
record Gift(Script script, Source source) {
    static final Gift[] NONE = {};

    Gift[] insertedIn(Gift[] others, int place) {
        Gift[] all = new Gift[others.length + 1];
        for (int i = 0; i < all.length; i++) {
            all[i] = i == place ? this : others[i < place ? i : i - 1];
        }
        return all;
    }
}
