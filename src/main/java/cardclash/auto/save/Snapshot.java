package cardclash.auto.save;

import cardclash.auto.battle.Battle;
import cardclash.auto.content.Content;
import cardclash.auto.content.Limits;
import cardclash.auto.content.Relic;
import cardclash.auto.run.AutoRun;
import cardclash.auto.run.Kit;
import cardclash.auto.run.LastBattle;
import cardclash.auto.run.Offer;
import cardclash.auto.run.Phase;
import cardclash.auto.run.Pools;
import cardclash.auto.run.Result;
import cardclash.core.data.Json;
import cardclash.core.game.Mode;
import java.util.ArrayList;
import java.util.List;

/** A run as JSON, but for its kits. Reading accepts only states from which play can go on. */
public final class Snapshot {

    private static final int MAX_REWINDS = 99;
    private static final int MAX_OPTIONS = 30;
    private static final int MAX_FIGURE = 1_000_000;

    private Snapshot() {}

    public static Json write(AutoRun run) {
        Json out =
                Json.object().put("phase", run.phase.id()).put("seed", run.seed).put("enemies", Json.ids(run.enemies));
        if (run.phase == Phase.HERO) {
            return out;
        }
        out.put("hero", run.hero().id())
                .put("fight", run.fight)
                .put("rewinds", run.rewinds)
                .put("cardPlays", run.cardPlays)
                .put("kit", KitSnapshot.write(run.kit))
                .put("checkpoint", KitSnapshot.write(run.checkpoint))
                .put("arrival", run.arrival)
                .putUnlessZero("bonus", run.bonus)
                .putUnlessZero("rerollsUsed", run.rerollsUsed)
                .putUnlessZero("rerolled", run.rerolled);
        if (run.result != null) {
            out.put("result", writeResult(run.result)).put("fought", KitSnapshot.write(run.fought));
        }
        if (run.lastBattle != null) {
            out.put("lastBattle", writeLastBattle(run.lastBattle));
        }
        if (hasOffer(run.phase)) {
            out.put(
                            "offer",
                            run.phase == Phase.DRAFT
                                    ? Json.of(run.cardOffer, Snapshot::writeOffer)
                                    : Json.ids(run.itemOffer))
                    .put("taken", run.taken)
                    .put("picksLeft", run.picksLeft);
        }
        return out;
    }

    private static boolean hasOffer(Phase phase) {
        return phase == Phase.DRAFT || phase == Phase.RELIC || phase == Phase.SHOP || phase == Phase.POTION;
    }

    private static Json writeOffer(Offer offer) {
        return offer.isUpgrade()
                ? Json.object().put("upgrade", offer.upgrade())
                : Json.object().put("card", offer.card().id());
    }

    private static Json writeResult(Result result) {
        return Json.object()
                .put("won", result.won())
                .put("outcome", result.outcome().name())
                .put("rounds", result.rounds())
                .put("hp", result.hp())
                .put("biggestHit", result.biggestHit())
                .put("mostCardsInTurn", result.mostCardsInTurn());
    }

    private static Json writeLastBattle(LastBattle battle) {
        return Json.object()
                .put("fight", battle.fight())
                .put("health", battle.health())
                .put("enemyHealth", battle.enemyHealth())
                .put("rounds", battle.rounds())
                .put("hitLimit", battle.hitLimit());
    }

    public static AutoRun read(Mode<AutoRun> mode, Pools pools, Json in) {
        Content content = pools.content();
        AutoRun run = new AutoRun(
                mode,
                pools,
                in.get("seed").asInt(),
                in.get("enemies").asSomeOf(content.enemies(), "enemy", AutoRun.FIGHTS, AutoRun.FIGHTS));
        run.phase = in.get("phase").asOneOf(List.of(Phase.values()), "phase");
        if (run.phase == Phase.HERO) {
            return run;
        }
        run.hero = in.get("hero").asOneOf(content.heroes(), "hero");
        run.fight =
                in.get("fight").asInt(1, content.balance().endlessStrength() > 0 ? Limits.LAST_FIGHT : AutoRun.FIGHTS);
        run.bonus = count(in, "bonus", AutoRun.MAX_BONUS);
        run.rerollsUsed = count(in, "rerollsUsed", MAX_FIGURE);
        run.rerolled = count(in, "rerolled", MAX_FIGURE);
        run.rewinds = in.get("rewinds").asInt(0, MAX_REWINDS);
        run.cardPlays = in.get("cardPlays").asInt(0, AutoRun.MAX_PLAYS);
        run.kit = KitSnapshot.read(content, in.get("kit"));
        run.checkpoint = KitSnapshot.read(content, in.get("checkpoint"));
        run.arrival = in.get("arrival").asInt(-1, run.kit.tray().size() - 1);
        if (run.phase == Phase.RESULT || (run.over() && in.has("result"))) {
            run.result = readResult(in.get("result"));
            run.fought = KitSnapshot.read(content, in.get("fought"));
        }
        run.lastBattle = in.has("lastBattle") ? readLastBattle(in.get("lastBattle")) : null;
        in.get("phase")
                .require(
                        !run.over()
                                || (run.phase == Phase.VICTORY)
                                        == (run.fight == AutoRun.FIGHTS && run.fightsWon() == AutoRun.FIGHTS),
                        "does not fit the fights won");
        if (hasOffer(run.phase)) {
            readOffer(run, in.get("offer"));
            run.taken = in.get("taken").asInt(0, (1 << run.options()) - 1);
            boolean blind = run.phase == Phase.DRAFT && run.taken != 0;
            run.picksLeft = in.get("picksLeft")
                    .asInt(blind ? 0 : 1, run.phase == Phase.RELIC ? 1 : run.options() - Integer.bitCount(run.taken));
            in.get("taken")
                    .require(run.picksLeft <= run.options() - Integer.bitCount(run.taken), "leaves nothing to pick");
        }
        return run;
    }

    /** A kit as other content has the same ids. Throws a {@link DataException} if that lacks any. */
    public static Kit carried(Kit kit, Content to) {
        return KitSnapshot.read(to, KitSnapshot.write(kit));
    }

    private static int count(Json in, String name, int most) {
        return in.has(name) ? in.get(name).asInt(0, most) : 0;
    }

    private static void readOffer(AutoRun run, Json in) {
        Content content = run.content();
        switch (run.phase) {
            case DRAFT -> {
                run.cardOffer = new ArrayList<>();
                for (Json offer : in.asList(1, MAX_OPTIONS)) {
                    int place = offer.has("upgrade")
                            ? offer.get("upgrade").asInt(0, run.kit.deck().size() - 1)
                            : -1;
                    run.cardOffer.add(new Offer(
                            place < 0
                                    ? offer.get("card").asOneOf(content.cards(), "card")
                                    : run.kit.deck().get(place).card(),
                            place));
                }
            }
            case RELIC -> {
                List<Relic> relics = in.asSomeOf(content.relics(), "relic", 1, MAX_OPTIONS);
                for (Relic relic : relics) {
                    in.require(!run.kit.owns(relic), "holds a relic that is already owned");
                }
                run.itemOffer = relics;
            }
            case SHOP -> run.itemOffer = in.asSomeOf(content.charms(), "shop", 1, MAX_OPTIONS);
            default -> run.itemOffer = in.asSomeOf(content.potions(), "potion", 1, MAX_OPTIONS);
        }
    }

    private static Result readResult(Json in) {
        return new Result(
                in.get("won").asBoolean(),
                readOutcome(in.get("outcome")),
                in.get("rounds").asInt(0, MAX_FIGURE),
                in.get("hp").asInt(-MAX_FIGURE, MAX_FIGURE),
                in.get("biggestHit").asInt(0, MAX_FIGURE),
                in.get("mostCardsInTurn").asInt(0, MAX_FIGURE));
    }

    private static LastBattle readLastBattle(Json in) {
        return new LastBattle(
                in.get("fight").asInt(1, Limits.LAST_FIGHT),
                in.get("health").asInt(0, LastBattle.FULL),
                in.get("enemyHealth").asInt(0, LastBattle.FULL),
                in.get("rounds").asInt(0, MAX_FIGURE),
                in.get("hitLimit").asBoolean());
    }

    private static Battle.Outcome readOutcome(Json in) {
        for (Battle.Outcome outcome : Battle.Outcome.values()) {
            if (outcome != Battle.Outcome.UNDECIDED && outcome.name().equals(in.asText(Integer.MAX_VALUE))) {
                return outcome;
            }
        }
        throw in.problem("is no way for a battle to end");
    }
}
