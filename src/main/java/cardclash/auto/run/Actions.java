package cardclash.auto.run;

import cardclash.auto.content.Charm;

/** Auto Battler's actions as ints: a verb and up to three arguments of a byte each. A place is an index in the deck. */
public final class Actions {
    /** What an action does. Replays hold these ordinals, so new ones go last. */
    public enum Verb {
        PICK(1),
        PROCEED(0),
        GIVE_UP(0),
        DELETE(1),
        ATTACH(2),
        CHAIN(3),
        DETACH(2),
        MOVE(2),
        SORT(1),
        MERGE(1),
        REROLL(0),
        FIGHT_ON(0);

        private final int arguments;

        Verb(int arguments) {
            this.arguments = arguments;
        }
    }

    /** Fights, ends the battle, goes on from its result, or leaves a draft. */
    public static final int PROCEED = of(Verb.PROCEED, 0, 0, 0);

    public static final int GIVE_UP = of(Verb.GIVE_UP, 0, 0, 0);

    /** Replaces the offers that are not taken. */
    public static final int REROLL = of(Verb.REROLL, 0, 0, 0);

    /** Goes on past the victory. */
    public static final int FIGHT_ON = of(Verb.FIGHT_ON, 0, 0, 0);

    private static final Verb[] VERBS = Verb.values();

    private Actions() {}

    /** Takes a hero, by its index in the content, or an offered card, relic, shop or potion. */
    public static int pick(int option) {
        return of(Verb.PICK, option, 0, 0);
    }
    /** Takes an offered card as an upgrade of a copy in the deck. */
    public static int merge(int option) {
        return of(Verb.MERGE, option, 0, 0);
    }

    /** Deletes a card instead of drafting. */
    public static int delete(int place) {
        return of(Verb.DELETE, place, 0, 0);
    }
    /** Puts a charm or potion on a card. {@code item} is its index in the tray. */
    public static int attach(int item, int place) {
        return of(Verb.ATTACH, item, place, 0);
    }
    /** Links two cards with the chain at this index in the tray. */
    public static int chain(int item, int from, int to) {
        return of(Verb.CHAIN, item, from, to);
    }
    /** Returns a card's charm, its potion, or the chain that leads from it, to the tray. */
    public static int detach(Charm charm, int place) {
        return of(Verb.DETACH, charm.number(), place, 0);
    }
    /** Moves a card to a rank, from 0, in the arranged order. */
    public static int move(int place, int rank) {
        return of(Verb.MOVE, place, rank, 0);
    }

    public static int sort(Preset preset) {
        return of(Verb.SORT, preset.ordinal(), 0, 0);
    }

    public static Verb verb(int action) {
        return VERBS[action & 15];
    }

    public static int first(int action) {
        return action >> 4 & 255;
    }

    public static int second(int action) {
        return action >> 12 & 255;
    }

    public static int third(int action) {
        return action >> 20 & 255;
    }

    /** Whether it moves an item or changes the order, which can be done in many phases. */
    public static boolean isFitting(int action) {
        return isWellFormed(action)
                && switch (verb(action)) {
                    case ATTACH, CHAIN, DETACH, MOVE, SORT -> true;
                    case PICK, PROCEED, GIVE_UP, DELETE, MERGE, REROLL, FIGHT_ON -> false;
                };
    }

    static boolean isWellFormed(int action) {
        return (action & 15) < VERBS.length && action >>> (4 + 8 * verb(action).arguments) == 0;
    }

    private static int of(Verb verb, int first, int second, int third) {
        return verb.ordinal() | first << 4 | second << 12 | third << 20;
    }
}
