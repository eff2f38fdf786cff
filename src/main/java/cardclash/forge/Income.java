package cardclash.forge;

import cardclash.core.data.Identified;
import java.util.List;

/** A line of a floor's credit summary. */
public enum Income implements Identified {
    KILLS("kills", "Kills"),
    BURSTS("bursts", "Forge Bursts"),
    RELICS("relics", "Relics"),
    WIN("win", "Combat won"),
    NO_DAMAGE("no-damage", "No Damage"),
    PATTERN("pattern", "Pattern Master"),
    SPEED("speed", "Speed Clear"),
    SKIP("skip", "Card skipped"),
    EVENT("event", "Event");

    public static final List<Income> ALL = List.of(values());

    private final String id;
    private final String title;

    Income(String id, String title) {
        this.id = id;
        this.title = title;
    }

    @Override
    public String id() {
        return id;
    }

    public String title() {
        return title;
    }
}
