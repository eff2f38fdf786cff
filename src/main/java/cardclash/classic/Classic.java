package cardclash.classic;

import cardclash.classic.battle.Duel;
import cardclash.classic.battle.Foe;
import cardclash.classic.battle.OwnedCard;
import cardclash.classic.content.Card;
import cardclash.classic.content.ClassicPacks;
import cardclash.classic.content.Content;
import cardclash.classic.content.Enemy;
import cardclash.classic.run.ClassicRun;
import cardclash.classic.save.Snapshot;
import cardclash.core.data.Json;
import cardclash.core.data.Rng;
import cardclash.core.game.Listing;
import cardclash.core.game.Mode;
import cardclash.core.game.Rulebook;
import cardclash.core.game.Ruleset;
import java.util.ArrayList;
import java.util.List;

/** The Classic mode, as one stack of packs makes it. */
public record Classic(Content content, Ruleset ruleset) implements Mode<ClassicRun> {
    public static final Rulebook<Classic> RULEBOOK = new Rulebook<>(
            ClassicPacks.SCHEMA,
            1,
            BuiltInPacks.CONTENT,
            BuiltInPacks.EDITIONS,
            (catalog, ruleset) ->
                    new Classic(ClassicPacks.read(catalog, ruleset.packs().isBuiltIn()), ruleset));

    @Override
    public ClassicRun start(int seed) {
        List<OwnedCard> deck = new ArrayList<>(content.starterDeck().size());
        for (Card card : content.starterDeck()) {
            deck.add(new OwnedCard(card, 0));
        }
        Rng rng = new Rng(seed);
        return new ClassicRun(this, Duel.begun(content, deck, Foe.of(content, 1, rng), rng));
    }

    @Override
    public Json save(ClassicRun run) {
        return Snapshot.write(run);
    }

    @Override
    public ClassicRun load(Json snapshot) {
        return Snapshot.read(this, content, snapshot);
    }

    @Override
    public List<Listing> catalogue() {
        List<Listing> all = new ArrayList<>();
        for (Card card : content.cards()) {
            all.add(Listing.of("cards", card.id(), card.name(), card.text(0)).with("cost", card.cost()));
        }
        for (Enemy enemy : content.enemies()) {
            all.add(Listing.of("enemies", enemy.id(), enemy.name(), enemy.text())
                    .with("hp", enemy.baseHp()));
        }
        return all;
    }
}
