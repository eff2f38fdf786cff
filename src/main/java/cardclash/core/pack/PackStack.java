package cardclash.core.pack;

import java.util.ArrayList;
import java.util.List;

/** What a run is played with: an edition of the built-in content, and players' packs over it, the last on top. */
public record PackStack(int edition, List<Pack> packs) {
    public static final int MAX_PACKS = 16;

    /** Packs as a run keeps them. */
    public static PackStack of(int edition, List<String> texts) {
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
