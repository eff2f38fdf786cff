package cardclash.auto.run;

import cardclash.auto.battle.Lineup;
import cardclash.auto.battle.OwnedCard;
import cardclash.auto.content.Charm;
import cardclash.auto.content.Clause;
import cardclash.auto.content.Keyword;
import cardclash.auto.content.Script;
import org.jspecify.annotations.Nullable;

/** Why an item on a card would not do what it says. Each check gives the reason, or null. */
public final class Idleness {
    private Idleness() {}

    /** {@code follows} is whether a chain leads to the card. */
    public static @Nullable String of(Lineup lineup, OwnedCard owned, boolean follows) {
        String chained = follows || owned.link() >= 0 ? inChain(owned, follows) : null;
        if (chained != null) {
            return chained;
        }
        if (owned.has(Keyword.LEFT_OUT) && owned.items().size() > 1) {
            return "A removed card is never played, so nothing else on it works.";
        }
        for (Charm charm : owned.charms()) {
            String lack = lack(lineup, owned, charm);
            if (lack != null) {
                return charm.title() + " does nothing on " + owned.title() + ", which " + lack + ".";
            }
        }
        return null;
    }

    static @Nullable String inChain(OwnedCard owned, boolean follows) {
        if (owned.has(Keyword.LEFT_OUT)) {
            return "A removed card is never played, so it would break a chain.";
        }
        return follows && (owned.has(Keyword.ON_TOP) || owned.has(Keyword.AT_BOTTOM))
                ? "A chain's later card goes where the first does, so it cannot be sent to the top or the bottom."
                : null;
    }

    private static @Nullable String lack(Lineup lineup, OwnedCard owned, Charm charm) {
        Script gift = charm.script();
        Script own = owned.card().script;
        if (gift.has(Keyword.UNTRASH)
                && gift.steps.isEmpty()
                && gift.clauses.isEmpty()
                && !lineup.prepare(owned).hasTrash()) {
            return "has no Trash";
        }
        if (gift.hasKeywords()
                || !gift.steps.isEmpty()
                || gift.clauses.size() != 1
                || !gift.clauses.get(0).kind().shapesHits()) {
            return null;
        }
        boolean hits = own.attack;
        boolean crits = own.alwaysCrits();
        for (Charm other : owned.charms()) {
            hits |= other.script().attack;
            crits |= !other.equals(charm) && other.script().alwaysCrits();
        }
        return !hits
                ? "has no hit"
                : crits && gift.clauses.get(0).kind() == Clause.Kind.CRIT ? "always crits anyway" : null;
    }
}
