package cardclash.auto;

import cardclash.auto.content.AutoPacks;
import cardclash.auto.content.Content;
import cardclash.auto.run.Actions;
import cardclash.auto.run.AutoRun;
import cardclash.auto.run.Pools;
import cardclash.auto.save.Snapshot;
import cardclash.core.data.Json;
import cardclash.core.game.Ladder;
import cardclash.core.game.Listing;
import cardclash.core.game.Mode;
import cardclash.core.game.Rulebook;
import cardclash.core.game.Ruleset;
import java.util.List;

/** The Auto Battler mode, as one stack of packs makes it. */
public record Auto(Pools pools, Ruleset ruleset) implements Mode<AutoRun> {
    public static final Rulebook<Auto> RULEBOOK = new Rulebook<>(
            AutoPacks.SCHEMA,
            3,
            BuiltInPacks.CONTENT,
            BuiltInPacks.EDITIONS,
            new Ladder(2, BuiltInPacks.TIERS, BuiltInPacks.TWISTS),
            (catalog, ruleset) ->
                    new Auto(Pools.of(AutoPacks.read(catalog, ruleset.packs().isBuiltIn())), ruleset));

    public Content content() {
        return pools.content();
    }

    /** The action that picks this hero at the start of a run. */
    public int pickHero(String id) {
        for (int i = 0; i < content().heroes().size(); i++) {
            if (content().heroes().get(i).id().equals(id)) {
                return Actions.pick(i);
            }
        }
        throw new IllegalArgumentException("There is no hero \"" + id + "\".");
    }

    @Override
    public AutoRun start(int seed) {
        return AutoRun.begun(this, pools, seed);
    }

    @Override
    public Json save(AutoRun run) {
        return Snapshot.write(run);
    }

    @Override
    public AutoRun load(Json snapshot) {
        return Snapshot.read(this, pools, snapshot);
    }

    @Override
    public List<Listing> catalogue() {
        return Catalogue.of(this);
    }
}
