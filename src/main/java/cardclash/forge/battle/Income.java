package cardclash.forge.battle;

import cardclash.core.data.Identified;
import cardclash.core.data.Text;
import java.util.List;

/** A line of a floor's credit summary. */
public enum Income implements Identified {
    KILLS("Kills"),
    BURSTS("Forge Bursts"),
    RELICS("Relics"),
    WIN("Combat won"),
    NO_DAMAGE("No Damage"),
    PATTERN("Pattern Master"),
    SPEED("Speed Clear"),
    SKIP("Card skipped"),
    EVENT("Event"),
    DOOR("Door");

    public static final List<Income> ALL = List.of(values());

    private final String title;

    Income(String title) {

        this.title = title;
    }

    @Override
    public String id() {
        return Text.idOf(this);
    }

    public String title() {
        return title;
    }
}
