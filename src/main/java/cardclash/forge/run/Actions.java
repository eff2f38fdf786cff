package cardclash.forge.run;

import cardclash.core.game.ActionKind;

/** Signal Forge's actions as ints: a verb, a small first argument, and a second one of any size. */
public final class Actions {
    /** What an action does. Replays hold these ordinals, so new ones go last. */
    public enum Verb {
        PLAY(ActionKind.PLAY),
        END_TURN(ActionKind.END_TURN),
        TARGET,
        UNDO(ActionKind.ELECTIVE),
        PICK,
        PROCEED(ActionKind.PROCEED),
        MULLIGAN,
        SKIP,
        BUY_CARD,
        BUY_RELIC,
        UPGRADE,
        REMOVE,
        REFRESH,
        SWAP,
        REWRITE,
        ELECT(ActionKind.ELECTIVE);

        final ActionKind kind;

        Verb() {
            this(ActionKind.CHOICE);
        }

        Verb(ActionKind kind) {
            this.kind = kind;
        }
    }

    public static final int END_TURN = of(Verb.END_TURN, 0, 0);

    /** Goes on from an event's outcome, the summary or the shop; at the victory it finishes the run. */
    public static final int PROCEED = of(Verb.PROCEED, 0, 0);

    /** Takes credits in place of a card reward. */
    public static final int SKIP = of(Verb.SKIP, 0, 0);

    public static final int REFRESH = of(Verb.REFRESH, 0, 0);
    public static final int REST = pick(0);
    public static final int GO_SHOPPING = pick(1);
    public static final int KEEP_CLIMBING = of(Verb.ELECT, 0, 0);
    public static final int ABANDON = of(Verb.ELECT, 1, 0);

    private static final Verb[] VERBS = Verb.values();

    private Actions() {}

    /** {@code mode} is 0 unless the card is Modal. */
    public static int play(int handIndex, int mode) {
        return of(Verb.PLAY, handIndex, mode);
    }

    /** By place in {@link Fight#foes()}. */
    public static int target(int place) {
        return of(Verb.TARGET, place, 0);
    }

    /** Takes back the play at this place in the played row, and all after it. */
    public static int undo(int place) {
        return of(Verb.UNDO, 0, place);
    }

    /** Takes a starter relic, a door, a card reward or an event's choice. */
    public static int pick(int option) {
        return pick(option, 0);
    }

    /** By place in the content. */
    public static int pickRig(int place) {
        return of(Verb.PICK, 0, place);
    }

    /** An event's choice that needs a card of the deck. */
    public static int pick(int option, int deckPlace) {
        return of(Verb.PICK, option, deckPlace);
    }

    /** {@code marked} has a bit for each place in the hand to redraw; 0 keeps the hand. */
    public static int mulligan(int marked) {
        return of(Verb.MULLIGAN, 0, marked);
    }

    public static int buyCard(int offer) {
        return of(Verb.BUY_CARD, offer, 0);
    }

    public static int buyRelic(int offer) {
        return of(Verb.BUY_RELIC, offer, 0);
    }

    public static int upgrade(int deckPlace) {
        return of(Verb.UPGRADE, 0, deckPlace);
    }

    public static int remove(int deckPlace) {
        return of(Verb.REMOVE, 0, deckPlace);
    }

    /** Discards a Glitch to draw a card. */
    public static int swap(int handIndex) {
        return of(Verb.SWAP, handIndex, 0);
    }

    /** Turns a card in hand into one of {@link Player#known()}. */
    public static int rewrite(int handIndex, int knownPlace) {
        return of(Verb.REWRITE, handIndex, knownPlace);
    }

    public static Verb verb(int action) {
        return VERBS[action & 15];
    }

    public static int first(int action) {
        return action >> 4 & 15;
    }

    public static int second(int action) {
        return action >>> 8;
    }

    private static int of(Verb verb, int first, int second) {
        return verb.ordinal() | first << 4 | second << 8;
    }
}
