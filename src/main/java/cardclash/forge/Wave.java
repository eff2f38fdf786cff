package cardclash.forge;

import cardclash.core.data.Identified;
import cardclash.core.data.Rng;
import java.util.List;

/** A card's type. The four waveforms come first, in tie-break order; Wild is never a slot or an immunity. */
public enum Wave implements Identified {
    PULSE("pulse", "Pulse"),
    SINE("sine", "Sine"),
    SAW("saw", "Saw"),
    NOISE("noise", "Noise"),
    WILD("wild", "Wild");

    public static final List<Wave> ALL = List.of(values());
    static final int FORMS = 4;

    private final String id;
    private final String title;

    Wave(String id, String title) {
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

    int bit() {
        return 1 << ordinal();
    }

    /** 1 if its bit is set, or else 0. */
    int countIn(int bits) {
        return bits >> ordinal() & 1;
    }

    static Wave roll(Rng rng) {
        return ALL.get(rng.below(FORMS));
    }
}
