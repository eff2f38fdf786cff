package cardclash.web.coach;

import cardclash.core.data.Json;

/**
 * A hint: a move, and its reason in words.
 *
 * @param helps false where there was no move to weigh
 */
public record Advice(int action, String words, boolean helps) {
    public static Advice read(Json in) {
        return new Advice(in.get("action").asInt(), in.get("words").asText(Integer.MAX_VALUE), in.flag("helps"));
    }

    public Json toJson() {
        return Json.object().put("action", action).put("words", words).flag("helps", helps);
    }
}
