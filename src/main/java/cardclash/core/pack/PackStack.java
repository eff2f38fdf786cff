package cardclash.core.pack;

import cardclash.core.data.DataException;
import cardclash.core.data.Text;
import java.util.ArrayList;
import java.util.List;

/** What a run is played with: an edition of the built-in content, a challenge, and players' packs over those, the last on top. */
public record PackStack(int edition, Challenge challenge, List<Pack> packs) {
    public static final int MAX_PACKS = 16;

    /** Stands between the packs of one link. No pack's {@link Pack#source} holds it. */
    public static final char BETWEEN = '\f';

    public PackStack(int edition, List<Pack> packs) {
        this(edition, Challenge.NONE, packs);
    }

    public PackStack with(Challenge other) {
        return new PackStack(edition, other, packs);
    }

    /** Of texts that the lab has learned for each edition from the first: this one's, or else the latest before it. */
    public String learned(List<String> byEdition) {
        return byEdition.isEmpty() ? "" : byEdition.get(Math.min(byEdition.size(), edition) - 1);
    }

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
        return new PackStack(edition, challenge, more);
    }

    /** The rules under which decks of this stack and of another can meet: the later edition, with no tier or twist. @throws DataException with a sentence for the player */
    public PackStack commonWith(PackStack other) {
        if (!texts().equals(other.texts())) {
            throw new DataException("These decks cannot duel, as they were played with different packs: "
                    + (isBuiltIn() ? "none" : names()) + " against " + (other.isBuiltIn() ? "none" : other.names())
                    + ".");
        }
        return new PackStack(Math.max(edition, other.edition), packs);
    }

    /** Whether it is the game's own content alone. Only such a run earns scores and unlocks. */
    public boolean isBuiltIn() {
        return packs.isEmpty();
    }
}
