package cardclash.forge.save;

import cardclash.core.data.IntList;
import cardclash.core.data.Json;
import cardclash.core.data.Rng;
import cardclash.core.game.Piles;
import cardclash.core.rule.Repeat;
import cardclash.forge.battle.Fight;
import cardclash.forge.battle.Foe;
import cardclash.forge.battle.Plays;
import cardclash.forge.battle.Queued;
import cardclash.forge.battle.Sequence;
import cardclash.forge.battle.Turn;
import cardclash.forge.content.Ability;
import cardclash.forge.content.Card;
import cardclash.forge.content.Content;
import cardclash.forge.content.Enemy;
import cardclash.forge.content.Limits;
import cardclash.forge.content.Wave;
import cardclash.forge.run.ForgeRun;
import java.util.ArrayList;
import java.util.List;

/** A fight as JSON. */
final class FightSnapshot {
    private static final List<String> STATUS_NAMES = List.of("vulnerable", "weak", "marked", "bleed", "frozen");
    private static final List<Wave> FORMS = Wave.ALL.subList(0, Wave.FORMS);
    private static final int MAX_FOES = 2 * Limits.MAX_ENEMIES;

    /** A play triggers twice at most. */
    private static final int QUEUED_PER_PLAY = 2 * Card.MAX_STRIKES;

    private FightSnapshot() {}

    static Json write(Fight fight) {
        Json cards = Json.array();
        for (int i = 0; i < fight.piles.cards(); i++) {
            cards.add(Snapshot.writeCard(fight.card(i)).putUnlessZero("plays", fight.timesPlayed(i)));
        }
        return Json.object()
                .put("zone", fight.zone.id())
                .put("rng", fight.rng.state())
                .put("round", fight.round)
                .put("target", fight.target)
                .put("lastKey", fight.lastKey)
                .put("reshuffles", fight.reshuffles)
                .put("lastAttacks", fight.lastAttacks)
                .put("bursts", fight.bursts)
                .putUnlessZero("streak", fight.streak)
                .put("rewrites", fight.rewrites)
                .put("harmed", fight.harmed)
                .put("lastStandUsed", fight.lastStandUsed)
                .put("sequence", writeSequence(fight.sequence))
                .put("nextSequence", writeSequence(fight.nextSequence))
                .put("turn", writeTurn(fight.content, fight.turn))
                .put("enemies", Json.of(fight.foes, FightSnapshot::writeFoe))
                .put("encounter", Json.ids(fight.encounter))
                .put("cards", cards)
                .put("piles", fight.piles.save(Fight.PILE_NAMES))
                .put("queue", Json.of(fight.queue, queued -> writeQueued(fight.content, queued)))
                .put(
                        "undos",
                        Json.of(
                                fight.undos,
                                undo -> writeTurn(fight.content, undo.turn())
                                        .put("static", undo.charge())
                                        .put("hand", undo.handIndex())
                                        .put("queue", undo.queued())));
    }

    static Fight read(ForgeRun run, Json in) {
        Content content = run.content;
        Fight fight = new Fight(
                run.scaling(run.door),
                run.player,
                in.get("zone").asOneOf(content.zones, "zone"),
                new Rng(in.get("rng").asInt()));
        fight.round = in.get("round").asInt(1, Limits.MAX_FIGURE);
        fight.lastKey = count(in, "lastKey");
        fight.target = count(in, "target");
        fight.reshuffles = in.get("reshuffles").asInt(0, 999);
        fight.lastAttacks = count(in, "lastAttacks");
        fight.bursts = count(in, "bursts");
        fight.streak = countOrZero(in, "streak");
        fight.rewrites = count(in, "rewrites");
        fight.harmed = in.get("harmed").asBoolean();
        fight.lastStandUsed = in.get("lastStandUsed").asBoolean();
        fight.sequence = readSequence(in.get("sequence"));
        fight.nextSequence = readSequence(in.get("nextSequence"));
        fight.turn = readTurn(fight, in.get("turn"));
        IntList keys = new IntList();
        List<Enemy> standing = new ArrayList<>();
        for (Json entry : in.get("enemies").asList(1, MAX_FOES)) {
            Foe foe = readFoe(fight, entry);
            entry.require(!keys.contains(foe.key), "shares its key with another enemy");
            keys.add(foe.key);
            fight.foes.add(foe);
            standing.add(foe.enemy);
        }
        // An older save does not name the fallen. Any fixed measure makes a kill count as progress.
        fight.encounter =
                in.has("encounter") ? in.get("encounter").asSomeOf(content.enemies, "enemy", 1, MAX_FOES) : standing;
        in.get("target").require(keys.contains(fight.target), "is no enemy's key");
        readCards(fight, in);
        for (Json queued : in.get("queue").asList(0, QUEUED_PER_PLAY * fight.size(Fight.ROW))) {
            fight.queue.add(readQueued(fight, queued));
        }
        if (in.has("undos")) {
            readUndos(fight, in.get("undos"));
        }
        return fight;
    }

    /** The limits are those of the hand and the queue to which each undo leads back. */
    private static void readUndos(Fight fight, Json in) {
        int row = fight.size(Fight.ROW);
        int hand = fight.size(Fight.HAND);
        List<Json> undos = in.asList(0, Math.min(row, Fight.HAND_LIMIT - hand));
        int place = row - undos.size();
        for (Json undo : undos) {
            undo.require(fight.timesPlayed(fight.number(Fight.ROW, place)) > 0, "is of a card never played");
            fight.undos.add(new Plays.Undo(
                    readTurn(fight, undo),
                    count(undo, "static"),
                    undo.get("hand").asInt(0, hand + row - place - 1),
                    undo.get("queue").asInt(0, QUEUED_PER_PLAY * place)));
            place++;
        }
    }

    private static void readCards(Fight fight, Json in) {
        int count = 0;
        for (Json card : in.get("cards").asList(1, Snapshot.MAX_CARDS)) {
            fight.setCard(count++, Snapshot.readCard(fight.content, card), countOrZero(card, "plays"));
        }
        fight.piles = Piles.load(in.get("piles"), Fight.PILE_NAMES, count);
        in.get("piles").require(fight.size(Fight.HAND) <= Fight.HAND_LIMIT, "has too many cards in hand");
    }

    private static Json writeQueued(Content content, Queued queued) {
        Json out = writeFace(content, queued.face())
                .put("card", queued.card())
                .put("damage", queued.damage())
                .put("growth", queued.growth())
                .put("bonus", queued.bonus())
                .put("glitches", queued.hits())
                .put("echo", queued.echo());
        return out.putUnlessZero("leftOut", allParts(queued.face()) & ~queued.parts());
    }

    private static Queued readQueued(Fight fight, Json in) {
        Card face = readFace(fight.content, in);
        return new Queued(
                in.get("card").asInt(0, fight.piles.cards() - 1),
                face,
                allParts(face) & ~countOrZero(in, "leftOut"),
                count(in, "damage"),
                count(in, "growth"),
                in.get("bonus").asInt(-Limits.MAX_FIGURE, 2 * Limits.MAX_FIGURE),
                in.get("glitches").asInt(0, Repeat.MOST),
                in.get("echo").asBoolean());
    }

    private static int allParts(Card face) {
        return (1 << face.strikes().size()) - 1;
    }

    private static int countOrZero(Json in, String name) {
        return in.has(name) ? count(in, name) : 0;
    }

    private static int count(Json in, String name) {
        return in.get(name).asInt(0, Limits.MAX_FIGURE);
    }

    private static Json writeFace(Content content, Card face) {
        int place = content.cards.get(face.place()).modes().indexOf(face);
        return place < 0 ? Snapshot.writeCard(face) : Snapshot.writeCard(face).put("mode", place);
    }

    private static Card readFace(Content content, Json in) {
        Card card = Snapshot.readCard(content, in);
        return card.modes().isEmpty()
                ? card
                : card.modes().get(in.get("mode").asInt(0, card.modes().size() - 1));
    }

    private static Json writeSequence(Sequence sequence) {
        List<Wave> waves = new ArrayList<>();
        for (int i = 0; i < sequence.length(); i++) {
            waves.add(sequence.wave(i));
        }
        return Json.object()
                .put("slots", Json.ids(waves))
                .put("stars", sequence.stars())
                .put("locks", sequence.locks());
    }

    private static Sequence readSequence(Json in) {
        Sequence plain = Sequence.of(in.get("slots").asSomeOf(FORMS, "waveform", 2, Limits.MAX_SLOTS));
        int all = (1 << plain.length()) - 1;
        return new Sequence(
                plain.length(),
                plain.packed(),
                in.get("stars").asInt(0, all),
                in.get("locks").asInt(0, all));
    }

    private static Json writeWaves(int bits) {
        List<Wave> waves = new ArrayList<>();
        for (Wave wave : Wave.ALL) {
            if ((bits & wave.bit()) != 0) {
                waves.add(wave);
            }
        }
        return Json.ids(waves);
    }

    private static int readWaves(Json in) {
        int bits = 0;
        for (Wave wave : in.asSomeOf(Wave.ALL, "type", 0, Wave.ALL.size())) {
            bits |= wave.bit();
        }
        return bits;
    }

    private static Json writeTurn(Content content, Turn turn) {
        Json out = Json.object()
                .put("energy", turn.energy)
                .put("tempo", turn.tempo)
                .put("shield", turn.shield)
                .put("keptShield", turn.keptShield)
                .put("discount", turn.discount)
                .put("types", writeWaves(turn.types))
                .put("chains", writeWaves(turn.chains))
                .put("boost", turn.boost)
                .put("filled", turn.filled)
                .put("broken", turn.broken)
                .put("bonus", turn.bonus)
                .put("bonusEarned", turn.bonusEarned)
                .put("swaps", turn.swaps)
                .putUnlessZero("extraDamage", turn.extraDamage)
                .putUnlessZero("nextDraws", turn.nextDraws)
                .putUnlessZero("nextDiscount", turn.nextDiscount)
                .putUnlessZero("amplified", turn.amplified)
                .putUnlessZero("overcharge", turn.overcharge);

        return turn.lastFace == null
                ? out
                : out.put("last", writeFace(content, turn.lastFace).put("growth", turn.lastGrowth));
    }

    private static Turn readTurn(Fight fight, Json in) {
        Turn turn = new Turn();
        turn.energy = count(in, "energy");
        turn.tempo = count(in, "tempo");
        turn.shield = count(in, "shield");
        turn.keptShield = count(in, "keptShield");
        turn.discount = count(in, "discount");
        turn.types = readWaves(in.get("types"));
        turn.chains = readWaves(in.get("chains"));
        turn.boost = count(in, "boost");
        turn.filled = in.get("filled").asInt(0, fight.sequence.length());
        turn.broken = in.get("broken").asBoolean();
        turn.bonus = in.get("bonus").asBoolean();
        turn.bonusEarned = in.get("bonusEarned").asBoolean();
        turn.swaps = count(in, "swaps");
        turn.extraDamage = countOrZero(in, "extraDamage");
        turn.amplified = countOrZero(in, "amplified");
        turn.overcharge = countOrZero(in, "overcharge");
        turn.nextDraws = countOrZero(in, "nextDraws");
        turn.nextDiscount = countOrZero(in, "nextDiscount");

        if (in.has("last")) {
            turn.lastFace = readFace(fight.content, in.get("last"));
            turn.lastGrowth = count(in.get("last"), "growth");
        }
        return turn;
    }

    private static Json writeFoe(Foe foe) {
        Json out = Json.object()
                .put("id", foe.enemy.id())
                .put("key", foe.key)
                .put("hp", foe.hp)
                .put("maxHp", foe.maxHp)
                .put("shield", foe.shield)
                .put("phase", foe.phase())
                .put("move", foe.move)
                .put("bleedTicks", foe.bleedTicks)
                .put("rage", foe.rage)
                .put("reboots", foe.reboots)
                .put("gorged", foe.gorged);
        for (int i = 0; i < STATUS_NAMES.size(); i++) {
            out.put(STATUS_NAMES.get(i), foe.statuses[i]);
        }
        Json adapted = Json.object();
        for (Wave wave : Wave.ALL) {
            if (foe.adapted(wave) > 0) {
                adapted.put(wave.id(), foe.adapted(wave));
            }
        }
        if (foe.immunity != null) {
            out.put("immunity", foe.immunity.id());
        }
        if (foe.attuned != null) {
            out.put("attuned", foe.attuned.id());
        }
        return out.put("adapted", adapted);
    }

    private static Foe readFoe(Fight fight, Json in) {
        Enemy enemy = in.get("id").asOneOf(fight.content.enemies, "enemy");
        Foe foe = new Foe(
                enemy,
                fight.floor,
                in.get("key").asInt(1, fight.lastKey),
                in.get("maxHp").asInt(1, Limits.MAX_SCALED));
        foe.hp = in.get("hp").asInt(1, foe.maxHp);
        foe.shield = count(in, "shield");
        foe.stance =
                enemy.stances().get(in.get("phase").asInt(1, enemy.stances().size()) - 1);
        foe.move = in.get("move").asInt(0, foe.stance.moves().size() - 1);
        foe.bleedTicks = in.get("bleedTicks").asInt(0, Foe.BLEED_TICKS);
        foe.rage = count(in, "rage");
        foe.reboots = in.get("reboots").asInt(0, Ability.REBOOTS);
        foe.gorged = in.get("gorged").asBoolean();
        for (int i = 0; i < STATUS_NAMES.size(); i++) {
            foe.statuses[i] = count(in, STATUS_NAMES.get(i));
        }
        Json adapted = in.get("adapted");
        for (Wave wave : Wave.ALL) {
            foe.setAdapted(wave, adapted.has(wave.id()) ? adapted.get(wave.id()).asInt(0, Ability.MAX_ADAPTED) : 0);
        }
        foe.immunity = in.has("immunity") ? in.get("immunity").asOneOf(FORMS, "waveform") : null;
        foe.attuned = in.has("attuned") ? in.get("attuned").asOneOf(Wave.ALL, "type") : null;
        return foe;
    }
}
