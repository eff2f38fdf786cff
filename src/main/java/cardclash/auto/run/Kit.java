package cardclash.auto.run;

import cardclash.auto.battle.Battle;
import cardclash.auto.battle.Lineup;
import cardclash.auto.battle.OwnedCard;
import cardclash.auto.content.Build;
import cardclash.auto.content.Card;
import cardclash.auto.content.Charm;
import cardclash.auto.content.Content;
import cardclash.auto.content.Hero;
import cardclash.auto.content.Keyword;
import cardclash.auto.content.Limits;
import cardclash.auto.content.Relic;
import cardclash.auto.content.Source;
import cardclash.auto.content.Stat;
import cardclash.core.data.Identified;
import cardclash.core.data.IntList;
import cardclash.core.data.Lists;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * All that the player owns. It never changes, so a rewind's snapshot and a run's copy cost nothing.
 *
 * @param deck in the order acquired
 * @param tray the loose items: each is a {@link Charm}, or a potion's {@link Card}
 */
public record Kit(List<OwnedCard> deck, List<Relic> relics, List<Source> tray) {
    public static final Kit EMPTY = new Kit(List.of(), List.of(), List.of());

    /** What a hero starts with. */
    public static Kit of(Hero hero) {
        Kit kit = EMPTY;
        for (Card card : hero.deck()) {
            kit = kit.withCard(card);
        }
        return kit;
    }

    /** The hero as it would enter a fight, from 1, with all this. */
    public Lineup lineup(Hero hero, int fight, Content content) {
        int hp = hero.hp() + content.balance().hpPerWin() * (fight - 1) + stat(hero, Stat.EXTRA_HP);
        return new Lineup(
                hero,
                withBonuses(content.builds()),
                Limits.bounded(stat(hero, Stat.DOUBLE_HP) > 0 ? 2 * hp : hp),
                deck);
    }

    private List<Relic> withBonuses(List<Build> builds) {
        List<Relic> all = relics;
        for (int i = 0; i < builds.size(); i++) {
            Build build = builds.get(i);
            for (int step = 0, earned = Build.earnedBy(tagged(build.id())); step < earned; step++) {
                all = Lists.plus(all, build.bonuses().get(step));
            }
        }
        return all;
    }

    public int tagged(String tag) {
        return OwnedCard.tagged(deck, tag);
    }

    /** {@link #tagged} for every tag held, in one pass. */
    public Map<String, Integer> tagCounts() {
        Map<String, Integer> counts = new LinkedHashMap<>();
        for (int place = 0; place < deck.size(); place++) {
            List<String> tags = deck.get(place).buildTags();
            for (int i = 0; i < tags.size(); i++) { // A pack may name a tag twice.
                if (i == 0 || tags.indexOf(tags.get(i)) == i) {
                    counts.put(tags.get(i), counts.getOrDefault(tags.get(i), 0) + 1);
                }
            }
        }
        return counts;
    }

    /** The place of the first copy of a card that can take an upgrade, or -1. */
    int upgradable(Card card) {
        for (int place = 0; place < deck.size(); place++) {
            if (deck.get(place).card().equals(card) && deck.get(place).canUpgrade()) {
                return place;
            }
        }
        return -1;
    }

    /** Its charms, chains and potions, loose or fitted. */
    int items() {
        int count = tray.size();
        for (OwnedCard owned : deck) {
            count += owned.isBare() ? 0 : owned.items().size() + (owned.link() < 0 ? 0 : 1);
        }
        return count;
    }

    int stat(Hero hero, Stat stat) {
        int total = hero.traits().plain(stat);
        for (int i = relics.size() - 1; i >= 0; i--) {
            total += relics.get(i).traits().plain(stat);
        }
        return Limits.bounded(total);
    }

    /** The place of the card that is chained to this one, or -1. */
    public int linkedFrom(int place) {
        for (int i = 0; i < deck.size(); i++) {
            if (deck.get(i).link() == place) {
                return i;
            }
        }
        return -1;
    }

    /** Whether the card holds the charm, any potion, or a chain that leads from it. */
    boolean holds(int place, Charm charm) {
        OwnedCard owned = deck.get(place);
        return switch (charm.type()) {
            case CHAIN -> owned.link() >= 0;
            case POTION_SHOP -> owned.potion() != null;
            case CHARM -> owned.charms().contains(charm);
        };
    }

    /** Replaces the list's contents with the number of each charm that the card {@link #holds}, lowest first. */
    public void listHeld(int place, Content content, IntList out) {
        OwnedCard owned = deck.get(place);
        out.clear();
        for (int i = 0; i < owned.charms().size(); i++) {
            out.add(owned.charms().get(i).number());
        }
        if (owned.link() >= 0) {
            addInOrder(content.charm(Charm.Type.CHAIN), out);
        }
        if (owned.potion() != null) {
            addInOrder(content.charm(Charm.Type.POTION_SHOP), out);
        }
    }

    private static void addInOrder(@Nullable Charm charm, IntList numbers) {
        numbers.add(Objects.requireNonNull(charm).number());
        numbers.sort();
    }

    /** The deck's places, in the arranged order. */
    public IntList order() {
        IntList places = new IntList();
        for (int rank = 0; rank < deck.size(); rank++) {
            for (int place = 0; place < deck.size(); place++) {
                if (deck.get(place).rank() == rank) {
                    places.add(place);
                }
            }
        }
        return places;
    }

    public boolean owns(Relic relic) {
        return Identified.find(relics, relic.id()) != null;
    }

    /** Whether a card other than this one would enter a battle. */
    boolean fightsWithout(int place) {
        for (int i = 0; i < deck.size(); i++) {
            if (i != place && !deck.get(i).has(Keyword.LEFT_OUT)) {
                return true;
            }
        }
        return false;
    }

    public Kit withCard(Card card) {
        return new Kit(Lists.plus(deck, OwnedCard.of(card, deck.size())), relics, tray);
    }

    public Kit withRelic(Relic relic) {
        return new Kit(deck, Lists.plus(relics, relic), tray);
    }

    public Kit withItem(Source item) {
        return new Kit(deck, relics, Lists.plus(tray, item));
    }

    Kit with(int place, OwnedCard changed) {
        List<OwnedCard> cards = new ArrayList<>(deck);
        cards.set(place, changed);
        return new Kit(cards, relics, tray);
    }

    public Kit attach(int item, int place) {
        OwnedCard owned = deck.get(place);
        Source loose = tray.get(item);
        return withoutItem(item)
                .with(place, loose instanceof Charm charm ? owned.with(charm) : owned.withPotion((Card) loose));
    }

    public Kit chain(int item, int from, int to) {
        return withoutItem(item).with(from, deck.get(from).withLink(to));
    }

    Kit detach(Charm charm, int place) {
        OwnedCard owned = deck.get(place);
        return switch (charm.type()) {
            case CHAIN -> with(place, owned.withLink(-1)).withItem(charm);
            case POTION_SHOP -> with(place, owned.withPotion(null)).withItem(Objects.requireNonNull(owned.potion()));
            case CHARM -> with(place, owned.without(charm)).withItem(charm);
        };
    }

    /** The card's items go back to the tray, as does a chain that led to it. */
    Kit delete(int place, List<Charm> charms) {
        Kit bare = this;
        for (Charm charm : charms) {
            if (charm.type() == Charm.Type.CHAIN && linkedFrom(place) >= 0) {
                bare = bare.detach(charm, linkedFrom(place));
            }
            bare = bare.holds(place, charm) ? bare.detach(charm, place) : bare;
        }
        List<OwnedCard> cards = new ArrayList<>(bare.move(place, deck.size() - 1).deck);
        cards.remove(place);
        for (int i = 0; i < cards.size(); i++) {
            OwnedCard owned = cards.get(i);
            cards.set(i, owned.link() > place ? owned.withLink(owned.link() - 1) : owned);
        }
        return new Kit(cards, relics, bare.tray);
    }

    Kit move(int place, int rank) {
        IntList order = order();
        order.insert(rank, order.removeAt(order.indexOf(place)));
        return inOrder(order);
    }

    Kit sort(Preset preset) {
        IntList order = new IntList();
        for (int place = 0; place < deck.size(); place++) {
            int rank = place;
            while (rank > 0 && preset.putsBefore(deck.get(place), deck.get(order.get(rank - 1)))) {
                rank--;
            }
            order.insert(rank, place);
        }
        return inOrder(order);
    }

    /** With what outlasts a battle: permanent growth, and the loss of the potions drunk. */
    @SuppressWarnings("ReferenceEquality") // A copy that is unchanged is the same object.
    Kit after(Battle battle) {
        Kit after = this;
        for (int place = 0, size = deck.size(); place < size; place++) {
            OwnedCard survivor = battle.survivor(place);
            after = survivor == deck.get(place) ? after : after.with(place, survivor);
        }
        return after;
    }

    private Kit inOrder(IntList order) {
        List<OwnedCard> cards = new ArrayList<>();
        for (int place = 0; place < deck.size(); place++) {
            cards.add(deck.get(place).withRank(order.indexOf(place)));
        }
        return new Kit(cards, relics, tray);
    }

    private Kit withoutItem(int item) {
        List<Source> rest = new ArrayList<>(tray);
        rest.remove(item);
        return new Kit(deck, relics, rest);
    }
}
