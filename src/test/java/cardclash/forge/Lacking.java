package cardclash.forge;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Versions of a card, relic or enemy that each lack one part, by the name of that part. */
final class Lacking {
    /** These only name what a card's figures or modes do. */
    private static final List<Keyword> LABELS = List.of(Keyword.MODAL, Keyword.VOLATILE, Keyword.CURSE);

    private Lacking() {}

    static Map<String, Card> cards(Card card) {
        Map<String, Card> all = new LinkedHashMap<>();
        if (card.damage.exists()) {
            all.put("damage", card.twin().dmg(0));
        }
        if (card.shield.exists()) {
            all.put("shield", card.twin().shd(0));
        }
        if (card.draw.exists()) {
            all.put("draw", card.twin().draws(0));
        }
        if (card.hits != Card.Hits.PLAIN) {
            all.put("its spread", card.twin().hits(Card.Hits.PLAIN));
        }
        if (!card.whenDrawn.isEmpty()) {
            all.put("when drawn", card.twin().whenDrawn());
        }
        if (!card.whenExhausted.isEmpty()) {
            all.put("when exhausted", card.twin().whenExhausted());
        }
        for (int i = 0; i < card.effects.size(); i++) {
            Card less = card.twin();
            less.effects = without(card.effects, i);
            all.put("effect " + i, less);
        }
        for (int i = 0; i < card.modes.size(); i++) {
            Card[] modes = card.modes.toArray(Card[]::new);
            int place = i;
            cards(modes[i]).forEach((part, less) -> {
                modes[place] = less;
                all.put(part + " of mode " + place, card.twin().modes(modes));
            });
        }
        for (Keyword keyword : Keyword.ALL) {
            if (card.has(keyword) && !LABELS.contains(keyword)) {
                all.put(keyword.name(), card.twin().with(keyword, 0));
            }
        }
        return all;
    }

    static Map<String, Relic> relics(Relic relic) {
        Map<String, Relic> all = new LinkedHashMap<>();
        Traits traits = relic.traits;
        for (int i = 0; i < traits.modifiers().size(); i++) {
            all.put("modifier " + i, with(relic, new Traits(without(traits.modifiers(), i), traits.triggers())));
        }
        for (int i = 0; i < traits.triggers().size(); i++) {
            all.put("trigger " + i, with(relic, new Traits(traits.modifiers(), without(traits.triggers(), i))));
        }
        return all;
    }

    static Map<String, Enemy> enemies(Enemy enemy) {
        Map<String, Enemy> all = new LinkedHashMap<>();
        for (int phase = 0; phase < enemy.stances().size(); phase++) {
            Stance stance = enemy.stances().get(phase);
            for (int i = 0; i < stance.abilities.size(); i++) {
                List<Stance> stances = new ArrayList<>(enemy.stances());
                stances.set(
                        phase, new Stance(stance.name(), stance.percent, stance.moves, without(stance.abilities, i)));
                all.put(
                        stance.abilities.get(i).label() + " in phase " + (phase + 1),
                        new Enemy(
                                enemy.id(),
                                enemy.name(),
                                enemy.art(),
                                enemy.tier(),
                                enemy.hp(),
                                stances,
                                enemy.floor(),
                                enemy.drop()));
            }
        }
        return all;
    }

    private static Relic with(Relic relic, Traits traits) {
        return new Relic(relic.id(), relic.name(), relic.art(), relic.rarity(), relic.price(), relic.max(), traits);
    }

    private static <T> List<T> without(List<T> all, int place) {
        List<T> rest = new ArrayList<>(all);
        rest.remove(place);
        return rest;
    }
}
