package cardclash.forge;

import cardclash.core.data.Identified;
import cardclash.core.data.Json;
import cardclash.core.data.Rng;
import cardclash.core.game.Listing;
import cardclash.core.game.Mode;
import cardclash.core.game.Rulebook;
import cardclash.core.game.Ruleset;
import cardclash.core.pack.PackStack;
import cardclash.core.pack.Schema;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** The Signal Forge mode: its content, and how a run begins. */
public final class Forge implements Mode<ForgeRun> {
    public static final Forge MODE = new Forge(Cards.ALL, Relics.ALL, Enemies.ALL, Balance.CURRENT);

    final List<Card> cards;
    final List<Relic> relics;
    final List<Enemy> enemies;
    final List<Happening> events = Happenings.ALL;
    final List<Zone> zones = Zones.ALL;
    final Balance balance;
    final Cards.Junk junk;
    /** What a splitting enemy becomes. It is never rolled for an encounter. */
    final Enemy spawn;

    final List<Relic> shopRelics = new ArrayList<>();

    private final List<List<Card>> cardsByRarity = new ArrayList<>();
    private final List<List<Enemy>> enemiesByTier = new ArrayList<>();
    private final List<Relic> starterRelics = new ArrayList<>();
    private final Player newcomer = new Player();

    Forge(List<Card> cards, List<Relic> relics, List<Enemy> enemies, Balance balance) {
        this.cards = cards;
        this.relics = relics;
        this.enemies = enemies;
        this.balance = balance;
        junk = Cards.junkAmong(cards);
        spawn = Objects.requireNonNull(Identified.find(enemies, Enemies.SPAWN));
        for (int i = 0; i < Rarity.ALL.size(); i++) {
            cardsByRarity.add(new ArrayList<>());
            enemiesByTier.add(new ArrayList<>());
        }
        for (Card card : cards) {
            cardsByRarity.get(card.rarity.ordinal()).add(card.finish());
        }
        for (Enemy enemy : enemies) {
            if (!enemy.id().equals(spawn.id())) {
                enemiesByTier.get(enemy.tier().ordinal()).add(enemy);
            }
        }
        for (Relic relic : relics) {
            if (relic.rarity() != Rarity.BOSS) {
                shopRelics.add(relic);
            }
            if (relic.rarity() == Rarity.COMMON) {
                starterRelics.add(relic);
            }
        }
        for (String id : Cards.STARTER_DECK) {
            newcomer.addCard(Objects.requireNonNull(Identified.find(cards, id), id));
        }
    }

    public List<Card> cards() {
        return cards;
    }

    public List<Relic> relics() {
        return relics;
    }

    public List<Enemy> enemies() {
        return enemies;
    }

    public List<Happening> events() {
        return events;
    }

    public List<Zone> zones() {
        return zones;
    }

    public Card card(String id) {
        return Objects.requireNonNull(Identified.find(cards, id), id);
    }

    public Relic relic(String id) {
        return Objects.requireNonNull(Identified.find(relics, id), id);
    }

    public Enemy enemy(String id) {
        return Objects.requireNonNull(Identified.find(enemies, id), id);
    }

    List<Card> cardsOf(Rarity rarity) {
        return cardsByRarity.get(rarity.ordinal());
    }

    List<Enemy> enemiesOf(Rarity tier) {
        return enemiesByTier.get(tier.ordinal());
    }

    @Override
    public Ruleset ruleset() {
        return new Ruleset("forge", 2, new PackStack(1, List.of()));
    }

    @Override
    public Json save(ForgeRun run) {
        return Snapshot.write(run);
    }

    @Override
    public ForgeRun start(int seed) {
        ForgeRun run = new ForgeRun(this, newcomer.copy(), new Rng(seed));
        run.relicOffer = Offers.some(starterRelics, Offers.COUNT, run.rng);
        return run;
    }

    @Override
    public ForgeRun load(Json snapshot) {
        return Snapshot.read(this, snapshot);
    }

    @Override
    public List<Listing> catalogue() {
        List<Listing> all = new ArrayList<>();
        for (Card card : cards) {
            all.add(Listing.of("cards", card.id(), card.name(), card.text()).with("cost", card.cost));
        }
        for (Relic relic : relics) {
            all.add(Listing.of("relics", relic.id(), relic.name(), relic.text(1))
                    .with("price", relic.price())
                    .with("max", relic.max()));
        }
        for (Enemy enemy : enemies) {
            all.add(Listing.of("enemies", enemy.id(), enemy.name(), enemy.text())
                    .with("hp", enemy.hp()));
        }
        for (Happening event : events) {
            all.add(Listing.of("events", event.id(), event.name(), event.text()));
        }
        for (Zone zone : zones) {
            all.add(Listing.of("zones", zone.id(), zone.name(), zone.text()));
        }
        return all;
    }

    public static final Rulebook<Forge> RULEBOOK = new Rulebook<>(
            new Schema("forge", "Signal Forge", List.of()), 2, List.of(), List.of(), (catalog, ruleset) -> MODE);
}
