package cardclash.forge.content;

import cardclash.core.data.Identified;
import cardclash.core.data.Text;
import cardclash.core.pack.Catalog;
import cardclash.core.pack.Entry;
import cardclash.core.pack.Field;
import cardclash.core.pack.Kind;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a run is played with. Packs and the lab call it a hero.
 *
 * @param archetype the id of the one that it is made for, or empty
 */
public record Rig(
        String id,
        String name,
        String art,
        String plan,
        int extraHp,
        List<Card> deck,
        @Nullable Relic relic,
        String archetype)
        implements Identified {
    private static final Field<String> ART = Kind.art("🤖");
    private static final Field<String> PLAN =
            Field.text("plan", 200, "How it wins.").or("");
    private static final Field<List<String>> DECK = Field.ids(
                    "deck", "card", 1, 200, "Its starting deck. Left out, it is that of the first rig.")
            .optional()
            .lenient();
    private static final Field<String> RELIC =
            Field.id("relic", "relic", "Its signature relic.").or("");
    private static final Field<Integer> EXTRA_HP = Field.number(
                    "extra-hp", -999, 999, "What it adds to the player's HP.")
            .or("0");
    private static final Field<String> ARCHETYPE = Field.id(
                    "archetype", "archetype", "The one that it is made for. A reward's first card belongs to it.")
            .or("");

    static final Kind KIND = Kind.entry("hero", ART, PLAN, DECK, RELIC, EXTRA_HP, ARCHETYPE);

    /** {@code forced} is a deck in place of any rig's own, or empty. */
    static List<Rig> read(Catalog catalog, List<Card> forced, List<Card> cards, List<Relic> relics) {
        List<Rig> rigs = new ArrayList<>();
        for (Entry entry : catalog.all(KIND)) {
            List<Card> deck = forced.isEmpty() ? deck(catalog, entry, cards, rigs.isEmpty()) : forced;
            if (deck.isEmpty() && !rigs.isEmpty()) {
                deck = rigs.get(0).deck;
            } else if (deck.isEmpty() && !entry.has(DECK)) {
                entry.problem(DECK, "The first rig needs a \"deck\".");
            }
            rigs.add(new Rig(
                    entry.id(),
                    entry.name(),
                    entry.get(ART),
                    entry.get(PLAN),
                    entry.get(EXTRA_HP),
                    deck,
                    Identified.find(relics, entry.get(RELIC)),
                    entry.get(ARCHETYPE)));
        }
        return rigs;
    }

    /** Only the first rig insists on every card, so that a pack may remove one that another rig holds. */
    private static List<Card> deck(Catalog catalog, Entry entry, List<Card> cards, boolean first) {
        List<Card> deck = new ArrayList<>();
        for (String id : entry.get(DECK)) {
            Card card = Identified.find(cards, id);
            Entry removed = card == null ? catalog.find(CardReader.KIND.id() + " " + id) : null;
            if (card != null) {
                deck.add(card);
            } else if (first && removed != null) {
                removed.problem(
                        Kind.REMOVED,
                        Text.capitalised(removed.title()) + " is removed, but \"deck\" of " + entry.title()
                                + " still names it.");
            }
        }
        return deck;
    }

    public String text() {
        return Text.trim(plan + (relic == null ? "" : " " + relic.name() + ": " + relic.text(1)));
    }
}
