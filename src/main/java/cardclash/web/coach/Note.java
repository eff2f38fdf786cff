package cardclash.web.coach;

import cardclash.core.data.IntList;
import cardclash.core.data.Json;

/** What the replay shows of a mistake: its words before the numbered move, and the better line from there. */
public record Note(int move, String text, IntList line) {
    public static Note read(Json in) {
        IntList line = new IntList();
        for (Json move : in.get("line").asList(1, Integer.MAX_VALUE)) {
            line.add(move.asInt());
        }
        return new Note(in.get("move").asInt(), in.get("text").asText(Integer.MAX_VALUE), line);
    }

    public Json toJson() {
        return Json.object().put("move", move).put("text", text).put("line", Json.of(line));
    }
}
