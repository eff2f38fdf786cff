package cardclash.classic;

import cardclash.core.data.Identified;
import cardclash.core.data.Json;
import cardclash.core.data.Rng;
import cardclash.core.game.Listing;
import cardclash.core.game.Mode;
import cardclash.core.game.Piles;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** The Classic mode: its cards and enemies, and how a run begins. */
public final class Classic implements Mode<ClassicRun> {
    public static final Classic MODE = new Classic(Cards.ALL, Enemy.ALL, Cards.STARTER_DECK);

    final List<Card> cards;
    final List<Enemy> enemies;
    private final List<OwnedCard> starterDeck = new ArrayList<>();

    Classic(List<Card> cards, List<Enemy> enemies, List<String> starterIds) {
        this.cards = cards;
        this.enemies = enemies;
        for (String id : starterIds) {
            starterDeck.add(new OwnedCard(Objects.requireNonNull(Identified.find(cards, id), id), 0));
        }
    }

    public List<Card> cards() {
        return cards;
    }

    public List<Enemy> enemies() {
        return enemies;
    }

    @Override
    public String id() {
        return "classic";
    }

    @Override
    public int rulesVersion() {
        return 1;
    }

    @Override
    public ClassicRun start(int seed) {
        Rng rng = new Rng(seed);
        Foe first = Foe.of(enemies, 1, rng);
        Duel duel = new Duel(starterDeck, new Piles(Duel.PILE_NAMES.size()), first, rng);
        duel.begin(first);
        return new ClassicRun(this, duel);
    }

    @Override
    public ClassicRun load(Json snapshot) {
        return Snapshot.read(this, snapshot);
    }

    @Override
    public List<Listing> catalogue() {
        List<Listing> all = new ArrayList<>();
        for (Card card : cards) {
            all.add(Listing.of("cards", card.id(), card.name(), card.text(0)).with("cost", card.cost()));
        }
        for (Enemy enemy : enemies) {
            all.add(Listing.of("enemies", enemy.id(), enemy.name(), enemy.text())
                    .with("hp", enemy.baseHp()));
        }
        return all;
    }
}
