package cardclash.store;

import cardclash.core.data.Dates;
import cardclash.core.data.Json;
import cardclash.core.pack.Challenge;

/**
 * Where a run stands, as far as that can be told without its mode's rules.
 *
 * @param run its id, which all copies of it share
 * @param played the time of its last move, or the empty string if that was not kept
 * @param daily the date whose daily run it is, or the empty string
 * @param deck in words, so that it outlives the cards
 * @param packNames those of the players' packs that it is played with, or the empty string
 */
public record Standing(
        String run,
        ModeName mode,
        String seed,
        String played,
        String daily,
        boolean finished,
        boolean won,
        int score,
        int stage,
        boolean hinted,
        boolean ranked,
        String deck,
        String packNames,
        Challenge challenge) {
    static final int DECK_LENGTH = 2000;

    /** A win counts at once, since a run that climbs on may never be finished. */
    public boolean hasResult() {
        return finished || won;
    }

    /** Adds what another copy at the same move knows. */
    Standing with(Standing other) {
        return new Standing(
                run,
                mode,
                seed,
                played.isEmpty() ? other.played : played,
                daily.isEmpty() ? other.daily : daily,
                finished,
                won,
                score,
                stage,
                hinted || other.hinted,
                ranked && other.ranked,
                deck,
                packNames,
                challenge);
    }

    static Standing read(Json in) {
        return new Standing(
                in.get("id").asText(Run.ID_LENGTH),
                in.get("mode").asOneOf(ModeName.ALL, "mode"),
                in.get("seed").asText(Run.SEED_LENGTH),
                in.has("played") ? Dates.readTime(in.get("played")) : "",
                in.has("daily") ? Dates.readDate(in.get("daily")) : "",
                in.get("finished").asBoolean(),
                in.flag("won"),
                in.get("score").asInt(0, Integer.MAX_VALUE),
                in.get("stage").asInt(1, Integer.MAX_VALUE),
                in.flag("hinted"),
                !in.flag("unranked"),
                in.get("deck").asText(DECK_LENGTH),
                in.has("packNames") ? in.get("packNames").asText(DECK_LENGTH) : "",
                new Challenge(numberIn(in, "tier"), numberIn(in, "twist")));
    }

    static int numberIn(Json in, String name) {
        return in.has(name) ? in.get(name).asInt(0, Challenge.MOST) : 0;
    }

    void write(Json out) {
        out.put("id", run).put("mode", mode.id()).put("seed", seed);
        if (!played.isEmpty()) {
            out.put("played", played);
        }
        if (!daily.isEmpty()) {
            out.put("daily", daily);
        }
        if (!packNames.isEmpty()) {
            out.put("packNames", packNames);
        }
        out.putUnlessZero("tier", challenge.tier())
                .putUnlessZero("twist", challenge.twist())
                .put("finished", finished)
                .flag("won", won)
                .put("score", score)
                .put("stage", stage)
                .flag("hinted", hinted)
                .flag("unranked", !ranked)
                .put("deck", deck);
    }
}
