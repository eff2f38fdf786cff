package cardclash.forge.content;

import cardclash.core.data.Identified;
import cardclash.core.data.Rng;
import cardclash.core.data.Text;
import java.util.List;

/** A card's type. The four waveforms come first, in tie-break order; Wild is never a slot or an immunity. */
public enum Wave implements Identified {
    PULSE,
    SINE,
    SAW,
    NOISE,
    WILD;

    public static final List<Wave> ALL = List.of(values());
    public static final int FORMS = 4;

    @Override
    public String id() {
        return Text.idOf(this);
    }

    public String title() {
        return Text.capitalised(id());
    }

    public int bit() {
        return 1 << ordinal();
    }

    /** 1 if its bit is set, or else 0. */
    public int countIn(int bits) {
        return bits >> ordinal() & 1;
    }

    public static Wave roll(Rng rng) {
        return ALL.get(rng.below(FORMS));
    }
}
