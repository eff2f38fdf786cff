package cardclash.core.pack;

import cardclash.core.data.DataException;
import cardclash.core.data.Text;
import java.util.ArrayList;
import java.util.List;

/** What a run is played with: an edition of the built-in content, and players' packs over it, the last on top. */
public record PackStack(int edition, List<Pack> packs) {
    public static final int MAX_PACKS = 16;

    /** Stands between the packs of one link. No pack's {@link Pack#source} holds it. */
    public static final char BETWEEN = '\f';

    /** Packs as a run keeps them. */
    public static PackStack of(int edition, List<String> texts) {
        if (texts.size() > MAX_PACKS) {
            throw new DataException("it has more than " + MAX_PACKS + " packs, which is the limit");
        }
        List<Pack> packs = new ArrayList<>();
        for (String text : texts) {
            packs.add(Pack.read("pack " + (packs.size() + 1), text));
        }
        return new PackStack(edition, packs);
    }

    /** What {@link #of} reads. */
    public List<String> texts() {
        List<String> texts = new ArrayList<>();
        for (Pack pack : packs) {
            texts.add(pack.compact());
        }
        return texts;
    }

    /** "The Hive and Hard Times", or the empty string. */
    public String names() {
        List<String> names = new ArrayList<>();
        for (Pack pack : packs) {
            names.add(pack.name());
        }
        return Text.listed(names, "and");
    }

    public PackStack plus(Pack pack) {
        List<Pack> more = new ArrayList<>(packs);
        more.add(pack);
        return new PackStack(edition, more);
    }

    /** Whether it is the game's own content alone. Only such a run earns scores and unlocks. */
    public boolean isBuiltIn() {
        return packs.isEmpty();
    }
}
