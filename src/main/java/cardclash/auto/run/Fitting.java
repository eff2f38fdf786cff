package cardclash.auto.run;

import cardclash.auto.battle.Lineup;
import cardclash.auto.battle.OwnedCard;
import cardclash.auto.content.Card;
import cardclash.auto.content.Charm;
import cardclash.auto.content.Content;
import cardclash.auto.content.Hero;
import cardclash.auto.content.Keyword;
import cardclash.auto.content.Source;
import cardclash.core.data.IntList;
import cardclash.core.data.Text;
import org.jspecify.annotations.Nullable;

/** Which items a card can take. Each check gives the reason against, or null. */
public final class Fitting {
    static final int CHARMS_PER_CARD = 2;

    private final Kit kit;
    private final @Nullable Lineup fussy;

    /** Given the kit's hero, it also refuses whatever would be {@link Idleness idle}. */
    public Fitting(Kit kit, @Nullable Hero hero) {
        this.kit = kit;
        fussy = hero == null ? null : new Lineup(hero, kit.relics(), 1, kit.deck());
    }

    /** For a chain, whether one can lead from this card to some other. */
    public @Nullable String refusal(Source item, int place) {
        String obstacle = obstacle(item, place);
        Charm held = opposite(item, kit.deck().get(place));
        if (obstacle != null || held == null) {
            return obstacle == null ? idleWith(item, place) : obstacle;
        }
        boolean onTop = held.script().has(Keyword.ON_TOP);
        return "A card cannot have both " + one(onTop ? held : item) + " and " + one(onTop ? item : held) + ".";
    }

    private @Nullable String idleWith(Source item, int place) {
        if (fussy == null || Charm.Type.CHAIN.describes(item)) {
            return null;
        }
        OwnedCard owned = kit.deck().get(place);
        return Idleness.of(
                fussy,
                item instanceof Charm charm ? owned.with(charm) : owned.withPotion((Card) item),
                kit.linkedFrom(place) >= 0);
    }

    private @Nullable String idleChain(int from, int to) {
        if (fussy == null) {
            return null;
        }
        String first = Idleness.inChain(kit.deck().get(from), false);
        return first != null ? first : Idleness.inChain(kit.deck().get(to), true);
    }

    /** All but an {@link #opposite}, whose sentence has to be built, and so is left out of listing. */
    private @Nullable String obstacle(Source item, int place) {
        OwnedCard owned = kit.deck().get(place);
        if (!(item instanceof Charm charm)) {
            return owned.potion() == null ? null : "That card already holds a potion.";
        }
        if (charm.type() == Charm.Type.CHAIN) {
            return chainStartRefusal(place);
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

    private @Nullable String chainStartRefusal(int from) {
        String idle = fussy == null ? null : Idleness.inChain(kit.deck().get(from), false);
        if (idle != null) {
            return idle;
        }
        for (int to = 0; to < kit.deck().size(); to++) {
            if (chainRefusal(from, to) == null) {
                return null;
            }
        }
        return kit.deck().get(from).link() >= 0
                ? "A chain already leads from that card."
                : "No card is free to follow that one.";
    }

    public @Nullable String chainRefusal(int from, int to) {
        if (from == to) {
            return "A card cannot be chained to itself.";
        }
        if (kit.deck().get(from).link() >= 0) {
            return "A chain already leads from that card.";
        }
        if (kit.linkedFrom(to) >= 0) {
            return "A chain already leads to that card.";
        }
        return end(to) == from ? "A chain cannot form a loop." : idleChain(from, to);
    }

    /** The last card of the chain that passes through this one. */
    private int end(int place) {
        int last = place;
        while (kit.deck().get(last).link() >= 0) {
            last = kit.deck().get(last).link();
        }
        return last;
    }

    /** Adds every way to attach a tray item or to detach one. */
    void list(Content content, IntList out) {
        int size = kit.deck().size();
        for (int item = 0; item < kit.tray().size(); item++) {
            Source loose = kit.tray().get(item);
            if (Charm.Type.CHAIN.describes(loose)) {
                listChains(item, out);
                continue;
            }
            boolean fitsAnyBare =
                    !(loose instanceof Charm charm && charm.script().has(Keyword.LEFT_OUT));
            for (int place = 0; place < size; place++) {
                OwnedCard owned = kit.deck().get(place);
                if (((fitsAnyBare && owned.isBare())
                                || (obstacle(loose, place) == null && opposite(loose, owned) == null))
                        && idleWith(loose, place) == null) {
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

    private void listChains(int item, IntList out) {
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
            int end = leads[to] ? end(to) : to;
            for (int from = 0; from < size && !follows[to]; from++) {
                if (from != end && !leads[from] && idleChain(from, to) == null) {
                    out.add(Actions.chain(item, from, to));
                }
            }
        }
    }
}
