package cardclash.web.coach;

import cardclash.core.data.Json;
import cardclash.store.ModeName;
import cardclash.store.SavedRun;

/**
 * What the page asks the worker. The answer is a JSON object, or a {@link Refusal}.
 *
 * @param run the text of a run's document, for a review or a reckoning its replay code, or the JSON of what is to be judged
 */
public record Question(Kind kind, ModeName mode, String run) {
    public enum Kind {
        /** Answered with {@link Advice}. */
        HINT,
        /** Answered with {@link Findings}, which come several times as they grow. */
        REVIEW,
        /** Answered with the run as it is stored today, if it can be played on. */
        CHECK,
        /** Answered with "lastBlow", and "sources" of damage, each with a "name" and its "damage". */
        RECKONING,
        /** Has the mode's built-in content read ahead of need. The answer is empty. */
        PREPARE,
        /** Asked of a "pack" and some "keys" in it. Answered several times, with the "percent" done and the latest "verdicts". */
        JUDGE
    }

    /** The flag of an answer after which there is more to come. */
    public static final String MORE = "more";

    public static Question about(SavedRun run, Kind kind) {
        return new Question(kind, run.standing().mode(), run.toJson().toString());
    }

    public static Question read(Json in) {
        return new Question(
                Kind.values()[in.get("kind").asInt()],
                in.get("mode").asOneOf(ModeName.ALL, "mode"),
                in.get("run").asText(Integer.MAX_VALUE));
    }

    public Json toJson() {
        return Json.object().put("kind", kind.ordinal()).put("mode", mode.id()).put("run", run);
    }
}
