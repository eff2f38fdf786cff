package cardclash.lab.study;

import java.util.LinkedHashMap;
import java.util.Map;

/**
 * What stays the same through one command, whatever content or size an analysis turns to.
 *
 * @param searchShare the runs of the search bot that can be afforded for each run of the priority bot, up to 1
 */
public record StudySettings(
        int seed, BotRecipe bot, double searchShare, Map<String, Integer> options, Workers workers, Defects defects) {
    StudySettings with(String option, int value) {
        Map<String, Integer> more = new LinkedHashMap<>(options);
        more.put(option, value);
        return new StudySettings(seed, bot, searchShare, more, workers, defects);
    }
}
