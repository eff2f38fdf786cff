package cardclash.auto.content;

import cardclash.core.data.Identified;
import cardclash.core.data.Text;
import cardclash.core.rule.Moment;
import cardclash.core.rule.Role;
import cardclash.core.rule.Usage;
import java.util.List;

/** What a power can wait for. Each is its owner's. */
public enum BattleMoment implements Moment, Identified {
    START("At battle start"),
    TURN("Each turn"),
    END("At the end of your turn"),
    CARD("you play a card"),
    HIT("you hit"),
    CRIT("you [crit]"),
    DODGE("you [dodge]"),
    HURT("you lose HP"),
    FOE_HURT("the enemy loses HP"),
    HEAL("you heal"),
    SHUFFLE("you shuffle"),
    TRASH("you [trash] a card");

    static final List<BattleMoment> REFLEXES = List.of(HEAL, SHUFFLE);

    /** For an event, what follows "Whenever". */
    final String words;

    private final Usage usage;

    BattleMoment(String words) {
        this.words = words;
        usage = new Usage(Role.MOMENT, id()).takes(List.of(Trigger.Option.values()));
    }

    static {
        for (BattleMoment moment : values()) {
            moment.usage.help(new RuleText(moment.text()).plain() + ".", "on " + moment.id() + ": armor 1");
        }
    }

    @Override
    public String id() {
        return Text.idOf(this);
    }

    @Override
    public Usage usage() {
        return usage;
    }

    @Override
    public String text() {
        return isEvent() ? "Whenever " + words : words;
    }

    /** Whether it can happen at any time, unlike the start and end of a battle or turn. */
    boolean isEvent() {
        return ordinal() >= CARD.ordinal();
    }

    public int bit() {
        return 1 << ordinal();
    }
}
