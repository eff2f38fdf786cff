package cardclash.bots.value;

import cardclash.core.data.IntList;
import cardclash.core.data.Text;
import cardclash.core.game.Game;
import cardclash.core.playbook.CoachBook;
import cardclash.core.playbook.Item;
import cardclash.core.rule.Phrase;
import cardclash.core.rule.Role;
import cardclash.core.rule.Rule;
import cardclash.core.rule.Word;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Says why an item suits what the player holds, in terms that the player can check against the deck. */
public final class Fit<G extends Game<G>> {
    /** The plain words of rules that a deck can be short of, with the names that cards give them. */
    private static final Map<String, String> NEEDS = Map.of(
            "dmg",
            "damage",
            "block",
            "block",
            "shield",
            "shield",
            "armor",
            "armor",
            "heal",
            "healing",
            "draw",
            "card draw",
            "energy",
            "energy",
            "play",
            "extra plays");

    private static final double NOTABLE_SYNERGY = 0.001;

    private final CoachBook<G> book;
    private final Evaluation<G> evaluation;
    private final G game;
    private final IntList held = new IntList();
    private final IntList cards = new IntList();

    public Fit(Evaluation<G> evaluation, G game) {
        book = evaluation.book();
        this.evaluation = evaluation;
        this.game = game;
        book.holdings(game, held);
        for (int i = 0; i < held.size(); i++) {
            if (item(held.get(i)).kind() == Item.Kind.CARD) {
                cards.add(held.get(i));
            }
        }
    }

    /** A clause such as "it builds on your 4 bleed cards", or the empty string if the action takes no item or nothing stands out. */
    public String of(int action) {
        int taken = book.itemTaken(game, action);
        if (taken < 0) {
            return "";
        }

        for (String reason : List.of(
                book.setProgress(game, action),
                theme(taken),
                need(taken),
                size(taken),
                partner(taken),
                strength(taken),
                cheapness(taken))) {
            if (!reason.isEmpty()) {
                return reason;
            }
        }
        return "";
    }

    /** An archetype that the deck already follows, and in which the evaluation sees a gain. */
    private String theme(int taken) {
        String best = "";
        int most = 1;
        for (String tag : item(taken).tags()) {
            int count = 0;
            double synergy = 0;
            for (int i = 0; i < cards.size(); i++) {
                if (item(cards.get(i)).tags().contains(tag)) {
                    count++;
                    synergy += evaluation.synergy(taken, cards.get(i));
                }
            }
            if (count > most && synergy > 0) {
                best = "it builds on your " + count + " " + Text.spelt(tag) + " cards";
                most = count;
            }
        }
        return best;
    }

    private String need(int taken) {
        for (Phrase<?> part : plainParts(taken)) {
            String id = part.word().usage().id();
            int count = sizes(id).size();
            if (count * 4 <= cards.size()) {
                return "it adds " + NEEDS.get(id) + ", which " + (count == 0 ? "none" : "only " + count) + " of your "
                        + cards.size() + " cards " + (count <= 1 ? "gives" : "give");
            }
        }
        return "";
    }

    private String size(int taken) {
        for (Phrase<?> part : plainParts(taken)) {
            String id = part.word().usage().id();
            IntList sizes = sizes(id);
            int total = 0;
            for (int i = 0; i < sizes.size(); i++) {
                total += sizes.get(i);
            }
            int usual = (total + sizes.size() / 2) / Math.max(1, sizes.size());
            if (usual > 1
                    && part.amount().isPlain()
                    && part.clauses().isEmpty()
                    && part.amount().plain() * 2 >= usual * 3) {
                return "its " + part.amount().plain() + " " + NEEDS.get(id) + " beats your cards' usual " + usual;
            }
        }
        return "";
    }

    private String strength(int taken) {
        int weaker = 0;
        for (int i = 0; i < cards.size(); i++) {
            weaker += evaluation.merit(cards.get(i), game) < evaluation.merit(taken, game) ? 1 : 0;
        }
        return item(taken).kind() == Item.Kind.CARD && weaker * 3 >= cards.size()
                ? "the coach rates it above " + (weaker == cards.size() ? "all" : String.valueOf(weaker)) + " of your "
                        + cards.size() + " cards"
                : "";
    }

    /** Something held that shares an archetype or an uncommon word with it, and with which the evaluation sees a gain. */
    private String partner(int taken) {
        String best = "";
        double most = NOTABLE_SYNERGY;
        for (int i = 0; i < held.size(); i++) {
            Item other = item(held.get(i));
            double synergy = held.get(i) == taken ? 0 : evaluation.synergy(taken, held.get(i));
            String link = synergy > most ? link(item(taken), other) : "";
            if (!link.isEmpty()) {
                best = "it pairs with your " + other.name() + ", as both " + link;
                most = synergy;
            }
        }
        return best;
    }

    private static String link(Item one, Item other) {
        for (String tag : one.tags()) {
            if (other.tags().contains(tag)) {
                return "suit a “" + Text.spelt(tag) + "” deck";
            }
        }
        List<Word> words = other.makeup().rule().words();
        for (Word word : one.makeup().rule().words()) {
            Role role = word.usage().role();
            if ((role == Role.EFFECT || role == Role.KEYWORD)
                    && !NEEDS.containsKey(word.usage().id())
                    && words.contains(word)) {
                return "use “" + Text.spelt(word.usage().id()) + "”";
            }
        }
        return "";
    }

    /** Only where cards cost energy. */
    private String cheapness(int taken) {
        int dearer = 0;
        for (int i = 0; i < cards.size(); i++) {
            dearer += item(cards.get(i)).makeup().cost() > 0 ? 1 : 0;
        }
        return item(taken).kind() == Item.Kind.CARD && item(taken).makeup().cost() == 0 && dearer * 2 > cards.size()
                ? "it is free, while " + dearer + " of your " + cards.size() + " cards need energy"
                : "";
    }

    /** A card's unconditional effects that are {@link #NEEDS}, on their usual side. */
    private List<Phrase<?>> plainParts(int number) {
        List<Phrase<?>> parts = new ArrayList<>();
        for (Phrase<?> part : item(number).makeup().rule().parts()) {
            if (item(number).kind() == Item.Kind.CARD
                    && NEEDS.containsKey(part.word().usage().id())
                    && part.side() == Phrase.Side.USUAL
                    && part.moment() == null
                    && part.condition() == null) {
                parts.add(part);
            }
        }
        return parts;
    }

    /** What each card that has the effect anywhere in its rule makes of it, as printed. */
    private IntList sizes(String id) {
        IntList sizes = new IntList();
        for (int i = 0; i < cards.size(); i++) {
            Rule<?> rule = item(cards.get(i)).makeup().rule();
            boolean has = false;
            for (Word word : rule.words()) {
                has |= word.usage().id().equals(id) && word.usage().role() == Role.EFFECT;
            }
            double size = 0;
            for (Phrase<?> part : rule.parts()) {
                size += part.word().usage().id().equals(id) ? Trait.usualSize(part) : 0;
            }
            if (has) {
                sizes.add((int) size);
            }
        }
        return sizes;
    }

    private Item item(int number) {
        return book.items().get(number);
    }
}
