package cardclash.auto;

import cardclash.core.data.IntList;
import org.jspecify.annotations.Nullable;

/** Which items a card can take. Each check gives the reason against, or null. */
public final class Fitting {
    static final int CHARMS_PER_CARD = 2;

    private Fitting() {}

    /** For a chain, whether one can lead from this card to some other. */
    public static @Nullable String refusal(Kit kit, Source item, int place) {
        OwnedCard owned = kit.deck().get(place);
        if (!(item instanceof Charm charm)) {
            return owned.potion() == null ? null : "That card already holds a potion.";
        }
        if (charm == Charm.CHAIN) {
            return chainStartRefusal(kit, place);
        }
        if (owned.has(charm)) {
            return "That card already has this charm.";
        }
        if (Integer.bitCount(owned.charms()) >= CHARMS_PER_CARD) {
            return "A card holds two charms at most.";
        }
        if ((charm == Charm.FEATHER && owned.has(Charm.ANCHOR))
                || (charm == Charm.ANCHOR && owned.has(Charm.FEATHER))) {
            return "A card cannot have both a feather and an anchor.";
        }
        return charm == Charm.REMOVE && !kit.fightsWithout(place)
                ? "At least one card must stay in the battle deck."
                : null;
    }

    private static @Nullable String chainStartRefusal(Kit kit, int from) {
        for (int to = 0; to < kit.deck().size(); to++) {
            if (chainRefusal(kit, from, to) == null) {
                return null;
            }
        }
        return kit.holds(from, Charm.CHAIN)
                ? "A chain already leads from that card."
                : "No card is free to follow that one.";
    }

    static @Nullable String chainRefusal(Kit kit, int from, int to) {
        if (from == to) {
            return "A card cannot be chained to itself.";
        }
        if (kit.holds(from, Charm.CHAIN)) {
            return "A chain already leads from that card.";
        }
        if (kit.linkedFrom(to) >= 0) {
            return "A chain already leads to that card.";
        }
        return end(kit, to) == from ? "A chain cannot form a loop." : null;
    }

    /** The last card of the chain that passes through this one. */
    private static int end(Kit kit, int place) {
        int last = place;
        while (kit.deck().get(last).link() >= 0) {
            last = kit.deck().get(last).link();
        }
        return last;
    }

    /** Adds every way to attach a tray item or to detach one. */
    static void list(Kit kit, IntList out) {
        int size = kit.deck().size();
        for (int item = 0; item < kit.tray().size(); item++) {
            Source loose = kit.tray().get(item);
            if (loose == Charm.CHAIN) {
                listChains(kit, item, out);
                continue;
            }
            for (int place = 0; place < size; place++) {
                if (refusal(kit, loose, place) == null) {
                    out.add(Actions.attach(item, place));
                }
            }
        }
        for (int place = 0; place < size; place++) {
            OwnedCard owned = kit.deck().get(place);
            int held = owned.charms()
                    | (owned.link() < 0 ? 0 : Charm.CHAIN.bit())
                    | (owned.potion() == null ? 0 : Charm.POTION.bit());
            for (; held != 0; held &= held - 1) {
                out.add(Actions.detach(Charm.ALL.get(Integer.numberOfTrailingZeros(held)), place));
            }
        }
    }

    private static void listChains(Kit kit, int item, IntList out) {
        for (int to = 0; to < kit.deck().size(); to++) {
            if (kit.linkedFrom(to) >= 0) {
                continue;
            }
            int end = end(kit, to);
            for (int from = 0; from < kit.deck().size(); from++) {
                if (from != end && kit.deck().get(from).link() < 0) {
                    out.add(Actions.chain(item, from, to));
                }
            }
        }
    }
}
