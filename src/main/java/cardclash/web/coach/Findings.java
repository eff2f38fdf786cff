package cardclash.web.coach;

import cardclash.core.data.Json;
import java.util.ArrayList;
import java.util.List;

/**
 * A review as far as it has got.
 *
 * @param chances empty until the whole chart is known
 * @param mistakes the costliest first
 */
public record Findings(int percentDone, List<Chance> chances, List<Mistake> mistakes) {
    /** The chance to win before the numbered move. */
    public record Chance(int move, int stage, int percent) {}

    /** {@code cost} is the chance to win that was given away, give or take {@code margin}, in points. */
    public record Mistake(int move, int stage, String played, String better, int betterAction, int cost, int margin) {}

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
                    mistake.get("move").asInt(),
                    mistake.get("stage").asInt(),
                    mistake.get("played").asText(Integer.MAX_VALUE),
                    mistake.get("better").asText(Integer.MAX_VALUE),
                    mistake.get("betterAction").asInt(),
                    mistake.get("cost").asInt(),
                    mistake.get("margin").asInt()));
        }
        return new Findings(in.get("percentDone").asInt(), chances, mistakes);
    }

    public Json toJson() {
        return Json.object()
                .put("percentDone", percentDone)
                .put("chances", Json.of(chances, Findings::toJson))
                .put("mistakes", Json.of(mistakes, Findings::toJson))
                .flag(Question.MORE, !isFinished());
    }

    private static Json toJson(Chance chance) {
        return Json.object().put("move", chance.move).put("stage", chance.stage).put("percent", chance.percent);
    }

    private static Json toJson(Mistake mistake) {
        return Json.object()
                .put("move", mistake.move)
                .put("stage", mistake.stage)
                .put("played", mistake.played)
                .put("better", mistake.better)
                .put("betterAction", mistake.betterAction)
                .put("cost", mistake.cost)
                .put("margin", mistake.margin);
    }
}
