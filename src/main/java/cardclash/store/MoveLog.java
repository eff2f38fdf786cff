package cardclash.store;

import cardclash.core.data.DataException;
import cardclash.core.game.Replay;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A run's moves as pages of replay code, which leave out its packs. A full page is encoded once, so a move costs the same in any run. */
final class MoveLog {
    static final int PAGE = 500;

    private final Replay all;
    private final List<String> fullPages = new ArrayList<>();

    MoveLog(Replay all) {
        this.all = all;
        sealPages();
    }

    /** All moves of these codes in turn, or null unless they are sound pages of one run. */
    static @Nullable Replay join(List<String> codes) {
        Replay all = null;
        for (String code : codes) {
            Replay page;
            try {
                page = Replay.decode(code);
            } catch (DataException e) {
                return null;
            }
            if (all == null) {
                all = page;
            } else if (page.rules() == all.rules() && page.seed().equals(all.seed())) {
                for (int move : page.moves().toArray()) {
                    all.moves().add(move);
                }
            } else {
                return null;
            }
        }
        return all;
    }

    void add(int move) {
        all.moves().add(move);
        sealPages();
    }

    /** The full pages, then the one being filled. */
    List<String> pages() {
        List<String> pages = new ArrayList<>(fullPages);
        pages.add(nextPage());
        return pages;
    }

    /** Null if the moves are too many for one code. */
    @Nullable
    Replay replay() {
        return all.fits() ? all.part(0, all.moves().size()) : null;
    }

    private void sealPages() {
        while ((fullPages.size() + 1) * PAGE <= all.moves().size()) {
            fullPages.add(nextPage());
        }
    }

    private String nextPage() {
        int from = fullPages.size() * PAGE;
        return all.part(from, Math.min(from + PAGE, all.moves().size()))
                .withPacks(List.of())
                .encode();
    }
}
