package cardclash.forge;

import cardclash.core.data.Json;
import cardclash.core.game.Ladder;
import cardclash.core.game.Listing;
import cardclash.core.game.Mode;
import cardclash.core.game.Rulebook;
import cardclash.core.game.Ruleset;
import cardclash.core.pack.Catalog;
import cardclash.forge.content.Balance;
import cardclash.forge.content.Card;
import cardclash.forge.content.Content;
import cardclash.forge.content.Enemy;
import cardclash.forge.content.FloorEvent;
import cardclash.forge.content.Prize;
import cardclash.forge.content.Relic;
import cardclash.forge.content.Rig;
import cardclash.forge.content.Zone;
import cardclash.forge.run.ForgeRun;
import cardclash.forge.save.Snapshot;
import java.util.ArrayList;
import java.util.List;

/** The Signal Forge mode, as one stack of packs makes it. */
public final class Forge implements Mode<ForgeRun> {
    public static final Rulebook<Forge> RULEBOOK = new Rulebook<>(
            Content.SCHEMA,
            2,
            BuiltInPacks.CONTENT,
            BuiltInPacks.EDITIONS,
            new Ladder(2, BuiltInPacks.TIERS, BuiltInPacks.TWISTS),
            Forge::new);

    private final Content content;
    private final Ruleset ruleset;

    private Forge(Catalog catalog, Ruleset ruleset) {
        this.ruleset = ruleset;
        content = new Content(catalog);
    }

    public Content content() {
        return content;
    }

    @Override
    public Ruleset ruleset() {
        return ruleset;
    }

    @Override
    public ForgeRun start(int seed) {
        return ForgeRun.begun(this, content, seed);
    }

    @Override
    public Json save(ForgeRun run) {
        return Snapshot.write(run);
    }

    @Override
    public ForgeRun load(Json snapshot) {
        return Snapshot.read(this, content, snapshot);
    }

    @Override
    public List<Listing> catalogue() {
        List<Listing> all = new ArrayList<>();
        for (Card card : content.cards) {
            all.add(Listing.of("cards", card.id(), card.name(), card.text()).with("cost", card.cost()));
        }
        for (Relic relic : content.relics) {
            all.add(Listing.of("relics", relic.id(), relic.name(), relic.text(1))
                    .with("price", relic.price())
                    .with("max", relic.max()));
        }
        for (Enemy enemy : content.enemies) {
            all.add(Listing.of("enemies", enemy.id(), enemy.name(), enemy.text())
                    .with("hp", enemy.hp()));
        }
        for (FloorEvent event : content.events) {
            all.add(Listing.of("events", event.id(), event.name(), event.text()));
        }
        for (Zone zone : content.zones) {
            all.add(Listing.of("zones", zone.id(), zone.name(), zone.text()));
        }
        for (Rig rig : content.rigs) {
            all.add(Listing.of("heroes", rig.id(), rig.name(), rig.text())
                    .with("hp", Math.max(1, content.number(Balance.HP) + rig.extraHp())));
        }
        for (Prize prize : content.prizes) {
            all.add(Listing.of("doors", prize.id(), prize.name(), prize.text()).with("odds", prize.odds()));
        }
        return all;
    }
}
