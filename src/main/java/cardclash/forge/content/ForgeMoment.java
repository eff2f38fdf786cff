package cardclash.forge.content;

import cardclash.core.data.Text;
import cardclash.core.rule.Moment;
import cardclash.core.rule.Role;
import cardclash.core.rule.Usage;
import java.util.List;

/** When a trigger fires. The first two are a card's own; the rest are for relics and zones. */
public enum ForgeMoment implements Moment, Linked {
    DRAWN("When drawn"),
    EXHAUSTED("When exhausted", Keyword.EXHAUST),
    START("At the start of each combat"),
    TURN("At the start of your turn"),
    BEFORE_OVERLOAD("Each turn, before Static overloads", Concept.STATIC),
    THIRD_TYPE("When you play your third different type in a turn"),
    SEQUENCE("When you complete the sequence"),
    BURST("On a Forge Burst", Concept.BURST),
    GLITCH("Whenever a Glitch is created in combat", Keyword.GLITCH),
    ANY_EXHAUSTED("Whenever a card is exhausted", Keyword.EXHAUST),
    ROUND_END("At round end"),
    END("At the end of your turn"),
    END_TURN("As you press End Turn"),
    ECHO_PLAYED("Whenever you play a card with Echo", Keyword.ECHO);

    public static final List<ForgeMoment> ALL = List.of(values());

    private final Usage usage;
    private final String text;
    private final List<Topic> topics;

    ForgeMoment(String text, Topic... topics) {
        String id = Text.idOf(this);
        usage = new Usage(Role.MOMENT, id).help(text + ".", "on " + id + ": heal 1");
        this.text = text;
        this.topics = List.of(topics);
    }

    static {
        END.usage.help("After your turn, once enemies have acted and the round has ended.", END.usage.example());
    }

    @Override
    public Usage usage() {
        return usage;
    }

    @Override
    public String text() {
        return text;
    }

    @Override
    public List<Topic> topics() {
        return topics;
    }
}
