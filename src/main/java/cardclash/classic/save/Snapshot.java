package cardclash.classic.save;

import cardclash.classic.battle.Duel;
import cardclash.classic.battle.Foe;
import cardclash.classic.battle.OwnedCard;
import cardclash.classic.content.Card;
import cardclash.classic.content.Content;
import cardclash.classic.content.Enemy;
import cardclash.classic.content.Numbers;
import cardclash.classic.run.ClassicRun;
import cardclash.classic.run.Phase;
import cardclash.classic.run.Reward;
import cardclash.classic.run.Rewards;
import cardclash.core.data.Json;
import cardclash.core.data.Rng;
import cardclash.core.game.Mode;
import cardclash.core.game.Piles;
import java.util.ArrayList;
import java.util.List;

/** A Classic run as JSON. Reading accepts only states from which play can go on. */
public final class Snapshot {
    private static final int MAX_BATTLE = 1_000_000;

    private Snapshot() {}

    public static Json write(ClassicRun run) {
        Duel duel = run.duel;
        Foe foe = duel.foe;
        return Json.object()
                .put("phase", run.phase.id())
                .put("battle", foe.battle)
                .put("score", duel.score)
                .put("cardPlays", run.cardPlays)
                .put("rng", duel.rng.state())
                .put(
                        "player",
                        Json.object()
                                .put("hp", duel.hp)
                                .put("maxHp", duel.maxHp)
                                .put("block", duel.block)
                                .put("energy", duel.energy)
                                .put("maxEnergy", duel.maxEnergy))
                .put(
                        "enemy",
                        Json.object()
                                .put("id", foe.enemy.id())
                                .put("hp", foe.hp)
                                .put("block", foe.block)
                                .put("poison", foe.poison)
                                .put("step", foe.step)
                                .put("turns", foe.turns))
                .put("deck", Json.of(duel.deck, Snapshot::writeCard))
                .put("piles", duel.piles.save(Duel.PILE_NAMES))
                .put("rewards", Json.of(run.rewards, Snapshot::writeReward));
    }

    private static Json writeCard(OwnedCard owned) {
        return Json.object().put("id", owned.card().id()).put("level", owned.level());
    }

    private static Json writeReward(Reward reward) {
        Json out = Json.object().put("kind", reward.kind());
        if (reward instanceof Reward.Upgrade upgrade) {
            out.put("place", upgrade.place());
        } else if (reward instanceof Reward.Add add) {
            out.put("id", add.card().id());
        }
        return out;
    }

    public static ClassicRun read(Mode<ClassicRun> mode, Content content, Json in) {
        ClassicRun run = new ClassicRun(mode, readDuel(content, in));
        Duel duel = run.duel;
        Json phase = in.get("phase");
        run.phase = phase.asOneOf(List.of(Phase.values()), "phase");
        run.cardPlays = in.get("cardPlays").asInt(0, Duel.LIMIT);
        boolean beaten = run.phase == Phase.REWARD || run.phase == Phase.COMPLETE;
        phase.require(run.phase == Phase.LOST || (duel.foe.hp == 0) == beaten, "does not fit the enemy's HP");
        phase.require((duel.hp == 0) == (run.phase == Phase.LOST), "does not fit the player's HP");
        phase.require(run.phase != Phase.COMPLETE || duel.foe.champion(), "does not fit the battle");

        int count = run.phase == Phase.REWARD ? Rewards.COUNT : 0;
        List<Reward> rewards = new ArrayList<>();
        for (Json reward : in.get("rewards").asList(count, count)) {
            rewards.add(readReward(content, duel, reward));
        }
        run.rewards = List.copyOf(rewards);
        return run;
    }

    private static Duel readDuel(Content content, Json in) {
        List<OwnedCard> deck = new ArrayList<>();
        for (Json card : in.get("deck").asList(1, MAX_BATTLE)) {
            deck.add(new OwnedCard(
                    card.get("id").asOneOf(content.cards(), "card"),
                    card.get("level").asInt(0, Card.MAX_LEVEL)));
        }
        Piles piles = Piles.load(in.get("piles"), Duel.PILE_NAMES, deck.size());
        in.get("piles").require(piles.size(Duel.HAND) <= Numbers.HAND_LIMIT, "has too many cards in hand");
        Foe foe = readFoe(content, in.get("enemy"), in.get("battle").asInt(1, MAX_BATTLE));
        Duel duel = new Duel(content, deck, piles, foe, new Rng(in.get("rng").asInt()));
        Json player = in.get("player");
        duel.maxHp = player.get("maxHp").asInt(1, MAX_BATTLE);
        duel.hp = player.get("hp").asInt(0, duel.maxHp);
        duel.block = player.get("block").asInt(0, Duel.LIMIT);
        duel.energy = player.get("energy").asInt(0, Numbers.ENERGY_LIMIT);
        duel.maxEnergy = player.get("maxEnergy").asInt(1, Numbers.MAX_ENERGY);
        duel.score = in.get("score").asInt(0, Duel.LIMIT);
        return duel;
    }

    private static Foe readFoe(Content content, Json in, int battle) {
        Enemy enemy = in.get("id").asOneOf(content.enemies(), "enemy");
        int steps = enemy.actions().size();
        Foe foe = new Foe(content.numbers(), enemy, battle, in.get("step").asInt(0, steps - 1));
        foe.hp = in.get("hp").asInt(0, foe.maxHp());
        foe.block = in.get("block").asInt(0, Duel.LIMIT);
        foe.poison = in.get("poison").asInt(0, Duel.LIMIT);
        foe.turns = in.has("turns") ? in.get("turns").asInt(0, Duel.LIMIT) : 1;
        return foe;
    }

    private static Reward readReward(Content content, Duel duel, Json in) {
        Json kind = in.get("kind");
        return switch (kind.asText(20)) {
            case "upgrade" -> {
                int place = in.get("place").asInt(0, duel.deck.size() - 1);
                in.require(duel.deck.get(place).level() < Card.MAX_LEVEL, "upgrades a card at the top level");
                yield new Reward.Upgrade(place, duel.deck.get(place));
            }
            case "add" -> new Reward.Add(in.get("id").asOneOf(content.cards(), "card"));
            case "rest" -> new Reward.Rest();
            case "energy" -> {
                in.require(duel.maxEnergy < Numbers.MAX_ENERGY, "raises max energy past its limit");
                yield new Reward.Energy();
            }
            default -> throw kind.problem("names an unknown reward");
        };
    }
}
