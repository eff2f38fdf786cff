package cardclash.core.playbook;

import cardclash.core.data.Identified;
import java.util.List;

/**
 * Something a run can hold, as bots and analyses see it.
 *
 * @param common whether it is of its mode's lowest rarity
 * @param offered whether a reward or a shop can ever show it
 * @param tags the strategies it belongs to
 */
public record Item(String id, String name, Kind kind, boolean common, boolean offered, List<String> tags)
        implements Identified {
    public enum Kind {
        CARD,
        RELIC,
        CHARM
    }
}
