package cardclash.web.coach;

import cardclash.core.data.Json;
import java.util.ArrayList;
import java.util.List;

/**
 * A review as far as it has got.
 *
 * @param mistakes the costliest first
 * @param remarks sentences on what the list leaves out
 */
public record Findings(int percentDone, List<Chance> chances, List<Mistake> mistakes, String remarks) {
    /** The chance to win before the numbered move. */
    public record Chance(int move, int stage, int percent) {}

    public record Mistake(String heading, boolean certain, Note note) {}

    public boolean isFinished() {
        return percentDone == 100;
    }

    public static Findings read(Json in) {
        List<Chance> chances = new ArrayList<>();
        for (Json chance : in.get("chances").asList(0, Integer.MAX_VALUE)) {
            chances.add(new Chance(
                    chance.get("move").asInt(),
                    chance.get("stage").asInt(),
                    chance.get("percent").asInt()));
        }
        List<Mistake> mistakes = new ArrayList<>();
        for (Json mistake : in.get("mistakes").asList(0, Integer.MAX_VALUE)) {
            mistakes.add(new Mistake(
                    mistake.get("heading").asText(Integer.MAX_VALUE), mistake.flag("certain"), Note.read(mistake)));
        }
        return new Findings(
                in.get("percentDone").asInt(),
                chances,
                mistakes,
                in.get("remarks").asText(Integer.MAX_VALUE));
    }

    public Json toJson() {
        return Json.object()
                .put("percentDone", percentDone)
                .put("chances", Json.of(chances, Findings::toJson))
                .put("mistakes", Json.of(mistakes, Findings::toJson))
                .put("remarks", remarks)
                .flag(Question.MORE, !isFinished());
    }

    private static Json toJson(Chance chance) {
        return Json.object().put("move", chance.move).put("stage", chance.stage).put("percent", chance.percent);
    }

    private static Json toJson(Mistake mistake) {
        return mistake.note.toJson().put("heading", mistake.heading).flag("certain", mistake.certain);
    }
}
