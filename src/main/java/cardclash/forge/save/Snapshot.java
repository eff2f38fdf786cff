package cardclash.forge.save;

import cardclash.core.data.Json;
import cardclash.core.data.Rng;
import cardclash.core.game.Mode;
import cardclash.forge.battle.Income;
import cardclash.forge.battle.OwnedRelic;
import cardclash.forge.battle.Player;
import cardclash.forge.content.Card;
import cardclash.forge.content.Content;
import cardclash.forge.content.EventVerb;
import cardclash.forge.content.Limits;
import cardclash.forge.content.Outcome;
import cardclash.forge.content.Relic;
import cardclash.forge.run.Door;
import cardclash.forge.run.ForgeRun;
import cardclash.forge.run.LastFight;
import cardclash.forge.run.Offers;
import cardclash.forge.run.Phase;
import cardclash.forge.run.Shop;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A run as JSON, but for its fight. Reading accepts only states from which play can go on. */
public final class Snapshot {
    static final int MAX_CARDS = 1_000_000;

    private Snapshot() {}

    public static Json write(ForgeRun run) {
        Json out = Json.object()
                .put("phase", run.phase.id())
                .put("floor", run.floor)
                .put("won", run.won)
                .put("rng", run.rng.state())
                .put("upgradesBought", run.upgradesBought)
                .put("removalsBought", run.removalsBought)
                .put("rested", run.rested)
                .put("healed", run.healed)
                .put("player", writePlayer(run.player));
        if (run.content.bossesVary()) {
            out.put("bossDraw", run.bossDraw);
        }
        if (run.rig != null) {
            out.put("rig", run.rig.id());
        }
        if (run.door != null) {
            out.put("door", writeDoor(run.door));
        }
        if (run.drop != null) {
            out.put("drop", run.drop.id());
        }
        if (run.lastFight != null) {
            out.put(
                    "lastFight",
                    Json.object()
                            .put("enemy", run.lastFight.enemy())
                            .put("rounds", run.lastFight.rounds())
                            .put("threat", run.lastFight.threat()));
        }
        return switch (run.phase) {
            case ROUTE -> out.put("doors", Json.of(run.doors, Snapshot::writeDoor));
            case STARTER_RELIC -> out.put("relicOffer", Json.ids(run.relicOffer));
            case CARD_REWARD -> out.put("cardOffer", Json.ids(run.cardOffer));
            case MULLIGAN, COMBAT -> out.put("fight", FightSnapshot.write(run.fight()));
            case EVENT, EVENT_OUTCOME -> {
                out.put("event", run.event().id()).put("outcome", run.oldOutcome);
                yield run.results.isEmpty() ? out : out.put("results", Json.of(run.results, Snapshot::writeResult));
            }
            case SHOP ->
                out.put(
                        "shop",
                        Json.object()
                                .put("cards", Json.ids(run.shop().cards))
                                .put("relics", Json.ids(run.shop().relics))
                                .put("sold", run.shop().sold)
                                .put("relicBought", run.shop().relicBought)
                                .put("refreshesLeft", run.shop().refreshesLeft));
            case HERO, REST_OR_SHOP, SUMMARY, VICTORY, OVER -> out;
        };
    }

    private static Json writeDoor(Door door) {
        Json out = Json.object()
                .put("prize", door.prize().id())
                .put("zone", door.zone().id())
                .put("enemies", Json.ids(door.enemies()));
        return door.relic() == null ? out : out.put("relic", door.relic().id());
    }

    private static Door readDoor(Content content, Json in) {
        return new Door(
                in.get("prize").asOneOf(content.prizes, "door"),
                in.get("zone").asOneOf(content.zones, "zone"),
                in.get("enemies").asSomeOf(content.enemies, "enemy", 1, Limits.MAX_ENEMIES),
                relicIn(content, in, "relic"));
    }

    private static @Nullable Relic relicIn(Content content, Json in, String name) {
        return in.has(name) ? in.get(name).asOneOf(content.relics, "relic") : null;
    }

    private static Json writePlayer(Player player) {
        Json income = Json.object();
        for (Income source : Income.ALL) {
            if (source != Income.DOOR || player.income(source) != 0) {
                income.put(source.id(), player.income(source));
            }
        }
        return Json.object()
                .put("hp", player.hp)
                .put("maxHp", player.maxHp)
                .put("static", player.charge)
                .put("credits", player.credits)
                .put("score", player.score)
                .put("cardPlays", player.cardPlays)
                .put("deck", Json.of(player.deck, Snapshot::writeCard))
                .put("known", Json.ids(player.known))
                .put(
                        "relics",
                        Json.of(
                                player.relics,
                                owned -> Json.object()
                                        .put("id", owned.relic().id())
                                        .put("copies", owned.copies())))
                .put("income", income);
    }

    static Json writeCard(Card card) {
        Json out = Json.object().put("id", card.id());
        return card.isUpgraded() ? out.put("upgraded", true) : out;
    }

    static Card readCard(Content content, Json in) {
        Card card = in.get("id").asOneOf(content.cards, "card");
        return in.has("upgraded") && in.get("upgraded").asBoolean() ? card.upgraded() : card;
    }

    public static ForgeRun read(Mode<ForgeRun> mode, Content content, Json in) {
        ForgeRun run = new ForgeRun(
                mode,
                content,
                readPlayer(content, in.get("player")),
                new Rng(in.get("rng").asInt()));
        run.phase = in.get("phase").asOneOf(List.of(Phase.values()), "phase");
        in.get("phase").require(run.player.hp > 0 || run.phase == Phase.OVER, "does not fit the player's HP");
        run.floor = in.get("floor").asInt(1, Limits.MAX_FLOOR);
        run.won = in.get("won").asBoolean();
        run.upgradesBought = in.get("upgradesBought").asInt(0, MAX_CARDS);
        run.removalsBought = in.get("removalsBought").asInt(0, MAX_CARDS);
        run.rested = in.get("rested").asBoolean();
        run.healed = in.get("healed").asInt(0, Limits.MAX_FIGURE);
        run.drop = relicIn(content, in, "drop");
        run.bossDraw = in.has("bossDraw") ? in.get("bossDraw").asInt() : 0;
        run.rig = in.has("rig") ? in.get("rig").asOneOf(content.rigs, "rig") : null;
        run.door = in.has("door") ? readDoor(content, in.get("door")) : null;
        in.get("phase").require(run.phase != Phase.HERO || !content.rigs.isEmpty(), "has no rig to choose");
        in.get("player")
                .require(
                        !run.player.deck.isEmpty() || run.phase == Phase.HERO || run.phase == Phase.OVER,
                        "has an empty deck");
        if (in.has("lastFight")) {
            Json last = in.get("lastFight");
            run.lastFight = new LastFight(
                    last.get("enemy").asText(100),
                    last.get("rounds").asInt(1, Limits.MAX_POINTS),
                    last.get("threat").asInt(0, Limits.MAX_POINTS));
        }
        switch (run.phase) {
            case ROUTE -> {
                run.doors = new ArrayList<>();
                for (Json door : in.get("doors").asList(1, Offers.COUNT)) {
                    run.doors.add(readDoor(content, door));
                }
            }
            case STARTER_RELIC ->
                run.relicOffer = in.get("relicOffer").asSomeOf(content.relics, "relic", 1, Offers.COUNT);
            case CARD_REWARD -> run.cardOffer = in.get("cardOffer").asSomeOf(content.cards, "card", 1, Offers.COUNT);
            case MULLIGAN, COMBAT -> run.fight = FightSnapshot.read(run, in.get("fight"));
            case EVENT, EVENT_OUTCOME -> {
                run.event = in.get("event").asOneOf(content.events, "event");
                run.oldOutcome = in.get("outcome").asText(500);
                run.results = in.has("results") ? readResults(content, in.get("results")) : List.of();
            }
            case SHOP -> run.shop = readShop(content, in.get("shop"));
            case HERO, REST_OR_SHOP, SUMMARY, VICTORY, OVER -> {}
        }
        return run;
    }

    private static Player readPlayer(Content content, Json in) {
        Player player = new Player(in.get("maxHp").asInt(1, Limits.MAX_FIGURE));
        player.hp = in.get("hp").asInt(0, player.maxHp);
        player.charge = in.get("static").asInt(0, Limits.MAX_FIGURE);
        player.credits = in.get("credits").asInt(0, Limits.MAX_POINTS);
        player.score = in.get("score").asInt(0, Limits.MAX_POINTS);
        player.cardPlays = in.get("cardPlays").asInt(0, Limits.MAX_POINTS);
        player.deck = new ArrayList<>();
        for (Json card : in.get("deck").asList(0, MAX_CARDS)) {
            player.deck.add(readCard(content, card));
        }
        player.known = in.get("known").asSomeOf(content.cards, "card", 0, content.cards.size());
        player.relics = new ArrayList<>();
        for (Json owned : in.get("relics").asList(0, content.relics.size())) {
            Relic relic = owned.get("id").asOneOf(content.relics, "relic");
            owned.require(player.copies(relic.id()) == 0, "is listed twice");
            // Not the relic's own Max, which rebalancing may lower.
            player.relics.add(new OwnedRelic(
                    relic, owned.get("copies").asInt(1, relic.byCopies().size())));
        }
        for (Income source : Income.ALL) {
            if (source != Income.DOOR || in.get("income").has(source.id())) {
                player.income[source.ordinal()] =
                        in.get("income").get(source.id()).asInt(-Limits.MAX_FIGURE, Limits.MAX_POINTS);
            }
        }
        return player;
    }

    private static Shop readShop(Content content, Json in) {
        Shop shop = new Shop();
        shop.cards = in.get("cards").asSomeOf(content.cards, "card", 0, Limits.MAX_SHOP_CARDS);
        shop.relics = in.get("relics").asSomeOf(content.relics, "relic", 0, Limits.MAX_SHOP_RELICS);
        shop.sold = in.get("sold").asInt(0, (1 << shop.cards.size()) - 1);
        shop.relicBought = in.get("relicBought").asInt(-1, shop.relics.size() - 1);
        shop.refreshesLeft = in.get("refreshesLeft").asInt(0, Limits.MAX_REFRESHES);
        return shop;
    }

    private static Json writeResult(Outcome.Result result) {
        Json out = Json.object().put("word", result.verb().id()).put("number", result.number());
        if (result.relic() != null) {
            out.put("relic", result.relic().id());
        }
        return result.card() == null ? out : out.put("card", writeCard(result.card()));
    }

    private static List<Outcome.Result> readResults(Content content, Json in) {
        List<Outcome.Result> results = new ArrayList<>();
        for (Json result : in.asList(1, EventVerb.ALL.size())) {
            results.add(new Outcome.Result(
                    result.get("word").asOneOf(EventVerb.ALL, "word"),
                    result.get("number").asInt(0, Limits.MAX_FIGURE),
                    result.has("card") ? readCard(content, result.get("card")) : null,
                    relicIn(content, result, "relic")));
        }
        return results;
    }
}
