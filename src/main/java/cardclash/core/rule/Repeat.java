package cardclash.core.rule;

import java.util.List;

/** The clauses that say how often an effect happens. */
public enum Repeat implements Word {
    TIMES(new Usage(Role.CLAUSE, "times", Slot.AMOUNT).help("Does it so many times, 30 at most.", "dmg 3, times 2")),
    AT_LEAST_ONCE(new Usage(Role.CLAUSE, "at-least-once")
            .help("Does it once even if \"times\" comes to 0.", "dmg 3, times 0..2, at-least-once"));

    public static final List<Repeat> ALL = List.of(values());
    public static final int MOST = 30;

    private final Usage usage;

    Repeat(Usage usage) {
        this.usage = usage;
    }

    @Override
    public Usage usage() {
        return usage;
    }
}
