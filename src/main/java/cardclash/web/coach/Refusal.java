package cardclash.web.coach;

import cardclash.core.data.DataException;
import cardclash.core.data.Json;
import org.jspecify.annotations.Nullable;

/** The worker's answer to a question about a run that it cannot use. */
public final class Refusal {
    private Refusal() {}

    public static Json of(DataException cause) {
        return Json.object().put("problem", cause.plain()).put("technical", String.valueOf(cause.getMessage()));
    }

    /** The cause, or null if the answer is no refusal. */
    public static @Nullable DataException in(Json answer) {
        return answer.has("problem")
                ? new DataException(
                        answer.get("problem").asText(Integer.MAX_VALUE),
                        answer.get("technical").asText(Integer.MAX_VALUE))
                : null;
    }
}
