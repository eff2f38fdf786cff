package cardclash.store;

import cardclash.core.Game;
import cardclash.core.Json;
import cardclash.core.Replay;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * How a run ended.
 *
 * @param ended a time as {@link Dates} writes it
 * @param deck in words, so that it outlives the cards
 * @param replay its code, or the empty string. It is not checked here: one from older rules keeps its entry.
 */
public record Result(
        String run,
        ModeName mode,
        String seed,
        String ended,
        boolean won,
        int score,
        int stage,
        boolean hinted,
        boolean ranked,
        String deck,
        String replay) {
    static final int DECK_LENGTH = 2000;

    /** {@code cards} holds a title for each card in the deck. */
    public static Result of(ModeName mode, Run<?> run, List<String> cards, String now) {
        Game<?> game = run.game();
        Replay replay = run.replay();
        return new Result(
                run.id(),
                mode,
                run.seed(),
                now,
                game.won(),
                game.score(),
                game.stage(),
                run.hinted(),
                run.ranked(),
                inWords(cards),
                replay == null ? "" : replay.encode());
    }

    private static String inWords(List<String> cards) {
        Map<String, Integer> copies = new LinkedHashMap<>();
        for (String card : cards) {
            copies.put(card, copies.getOrDefault(card, 0) + 1);
        }
        String words = "";
        for (Map.Entry<String, Integer> card : copies.entrySet()) {
            String more =
                    (words.isEmpty() ? "" : ", ") + card.getKey() + (card.getValue() > 1 ? " ×" + card.getValue() : "");
            if (words.length() + more.length() >= DECK_LENGTH) {
                return words + "…";
            }
            words += more;
        }
        return words;
    }

    /** Of two ends of one run, the better stands: the run climbed on, or two tabs played it. */
    boolean beats(Result other) {
        if (won != other.won) {
            return won;
        }
        return score != other.score ? score > other.score : ended.compareTo(other.ended) >= 0;
    }

    Result withoutReplay() {
        return new Result(run, mode, seed, ended, won, score, stage, hinted, ranked, deck, "");
    }

    static Result read(Json in) {
        return new Result(
                in.get("run").asText(Run.ID_LENGTH),
                in.get("mode").asOneOf(ModeName.ALL, "mode"),
                in.get("seed").asText(Run.SEED_LENGTH),
                Dates.readTime(in.get("ended")),
                in.get("won").asBoolean(),
                in.get("score").asInt(0, Integer.MAX_VALUE),
                in.get("stage").asInt(1, Integer.MAX_VALUE),
                in.get("hinted").asBoolean(),
                in.get("ranked").asBoolean(),
                in.get("deck").asText(DECK_LENGTH),
                in.get("replay").asText(Replay.MAX_LENGTH));
    }

    Json save() {
        return Json.object()
                .put("run", run)
                .put("mode", mode.id())
                .put("seed", seed)
                .put("ended", ended)
                .put("won", won)
                .put("score", score)
                .put("stage", stage)
                .put("hinted", hinted)
                .put("ranked", ranked)
                .put("deck", deck)
                .put("replay", replay);
    }
}
