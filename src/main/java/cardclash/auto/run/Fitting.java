package cardclash.auto.run;

import cardclash.auto.battle.OwnedCard;
import cardclash.auto.content.Charm;
import cardclash.auto.content.Content;
import cardclash.auto.content.Keyword;
import cardclash.auto.content.Source;
import cardclash.core.data.IntList;
import cardclash.core.data.Text;
import org.jspecify.annotations.Nullable;

/** Which items a card can take. Each check gives the reason against, or null. */
public final class Fitting {
    static final int CHARMS_PER_CARD = 2;

    private Fitting() {}

    /** For a chain, whether one can lead from this card to some other. */
    public static @Nullable String refusal(Kit kit, Source item, int place) {
        String obstacle = obstacle(kit, item, place);
        Charm held = opposite(item, kit.deck().get(place));
        if (obstacle != null || held == null) {
            return obstacle;
        }
        boolean onTop = held.script().has(Keyword.ON_TOP);
        return "A card cannot have both " + one(onTop ? held : item) + " and " + one(onTop ? item : held) + ".";
    }

    /** All but an {@link #opposite}, whose sentence has to be built, and so is left out of listing. */
    private static @Nullable String obstacle(Kit kit, Source item, int place) {
        OwnedCard owned = kit.deck().get(place);
        if (!(item instanceof Charm charm)) {
            return owned.potion() == null ? null : "That card already holds a potion.";
        }
        if (charm.type() == Charm.Type.CHAIN) {
            return chainStartRefusal(kit, place);
        }
        if (owned.charms().contains(charm)) {
            return "That card already has this charm.";
        }
        if (owned.charms().size() >= CHARMS_PER_CARD) {
            return "A card holds two charms at most.";
        }
        return charm.script().has(Keyword.LEFT_OUT) && !kit.fightsWithout(place)
                ? "At least one card must stay in the battle deck."
                : null;
    }

    /** The card's charm that would send it to the other end of the pile, if it has one. */
    private static @Nullable Charm opposite(Source item, OwnedCard owned) {
        for (int i = 0; i < owned.charms().size() && item instanceof Charm charm; i++) {
            Charm held = owned.charms().get(i);
            if ((charm.script().has(Keyword.ON_TOP) || held.script().has(Keyword.ON_TOP))
                    && (charm.script().has(Keyword.AT_BOTTOM) || held.script().has(Keyword.AT_BOTTOM))) {
                return held;
            }
        }
        return null;
    }

    private static String one(Source charm) {
        return Text.withArticle(Text.lowerAscii(charm.title()));
    }

    private static @Nullable String chainStartRefusal(Kit kit, int from) {
        for (int to = 0; to < kit.deck().size(); to++) {
            if (chainRefusal(kit, from, to) == null) {
                return null;
            }
        }
        return kit.deck().get(from).link() >= 0
                ? "A chain already leads from that card."
                : "No card is free to follow that one.";
    }

    public static @Nullable String chainRefusal(Kit kit, int from, int to) {
        if (from == to) {
            return "A card cannot be chained to itself.";
        }
        if (kit.deck().get(from).link() >= 0) {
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
    static void list(Kit kit, Content content, IntList out) {
        int size = kit.deck().size();
        for (int item = 0; item < kit.tray().size(); item++) {
            Source loose = kit.tray().get(item);
            if (Charm.Type.CHAIN.describes(loose)) {
                listChains(kit, item, out);
                continue;
            }
            boolean fitsAnyBare =
                    !(loose instanceof Charm charm && charm.script().has(Keyword.LEFT_OUT));
            for (int place = 0; place < size; place++) {
                OwnedCard owned = kit.deck().get(place);
                if ((fitsAnyBare && owned.isBare())
                        || (obstacle(kit, loose, place) == null && opposite(loose, owned) == null)) {
                    out.add(Actions.attach(item, place));
                }
            }
        }
        IntList held = new IntList();
        for (int place = 0; place < size; place++) {
            if (kit.deck().get(place).isBare()) {
                continue;
            }
            kit.listHeld(place, content, held);
            for (int i = 0; i < held.size(); i++) {
                out.add(Actions.detach(content.charms().get(held.get(i)), place));
            }
        }
    }

    private static void listChains(Kit kit, int item, IntList out) {
        int size = kit.deck().size();
        boolean[] leads = new boolean[size];
        boolean[] follows = new boolean[size];
        for (int place = 0; place < size; place++) {
            int link = kit.deck().get(place).link();
            if (link >= 0) {
                leads[place] = true;
                follows[link] = true;
            }
        }
        for (int to = 0; to < size; to++) {
            int end = leads[to] ? end(kit, to) : to;
            for (int from = 0; from < size && !follows[to]; from++) {
                if (from != end && !leads[from]) {
                    out.add(Actions.chain(item, from, to));
                }
            }
        }
    }
}
