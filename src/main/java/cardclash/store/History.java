package cardclash.store;

import cardclash.core.data.DataException;
import cardclash.core.data.Json;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Every run of every mode, each in a document of its own, so that none can take the place of another. */
public final class History {
    /** Of finished runs. */
    public static final int SIZE = 1000;

    static final String PREFIX = "run:";
    private static final char COPY_MARK = '~';

    /** A run with the name of its document. */
    public record Entry(String name, SavedRun run) {}

    private final Vault vault;

    public History(Vault vault) {
        this.vault = vault;
    }

    static String label(ModeName mode) {
        return "a saved " + mode.name() + " run";
    }

    /** The last played comes first. */
    public List<Entry> all() {
        rejoin();
        List<Entry> entries = new ArrayList<>();
        for (String name : vault.names(PREFIX)) {
            SavedRun run = read(name);
            if (run != null) {
                int place = entries.size();
                while (place > 0 && isLater(run, entries.get(place - 1).run)) {
                    place--;
                }
                entries.add(place, new Entry(name, run));
            }
        }
        return entries;
    }

    static boolean isLater(SavedRun one, SavedRun other) {
        return one.standing().played().compareTo(other.standing().played()) > 0;
    }

    /** The run with all of its moves, or null if there is none that can be read. */
    public @Nullable SavedRun read(String name) {
        String text = name.startsWith(PREFIX) ? vault.text(name) : null;
        if (text == null) {
            return null;
        }
        try {
            Json document = Json.parse(text);
            SavedRun run = SavedRun.read(PackShelf.unshelve(document, vault::text));
            int pages = document.has("pages") ? document.get("pages").asInt(0, SavedRun.MAX_MOVES) : 0;
            List<String> log = new ArrayList<>();
            for (int page = 0; page < pages; page++) {
                String code = vault.text(pageName(name, page));
                if (code == null) {
                    return run.withLog(List.of());
                }
                log.add(code);
            }
            log.addAll(run.log());
            return run.withLog(log);
        } catch (DataException e) {
            vault.reject(name, "a saved run", e);
            return null;
        }
    }

    /** As {@link #add(List)} for one run. */
    String add(SavedRun run) {
        return add(List.of(run)).get(0);
    }

    /**
     * Joins runs with those here, and returns the name under which each now stands. Of two copies of one run the
     * longer stands, and copies that have parted are both kept.
     */
    List<String> add(List<SavedRun> runs) {
        rejoin();
        return join(runs);
    }

    private List<String> join(List<SavedRun> runs) {
        Map<String, List<String>> copies = new LinkedHashMap<>();
        for (String name : vault.names(PREFIX)) {
            int mark = name.indexOf(COPY_MARK);
            copies.computeIfAbsent(mark < 0 ? name : name.substring(0, mark), stem -> new ArrayList<>())
                    .add(name);
        }
        List<String> names = new ArrayList<>();
        for (SavedRun run : runs) {
            names.add(join(run, copies.computeIfAbsent(stem(run.standing().run()), stem -> new ArrayList<>())));
        }
        return names;
    }

    private String join(SavedRun run, List<String> copies) {
        String longer = "";
        SavedRun best = run;
        List<String> covered = new ArrayList<>();
        for (String name : copies) {
            SavedRun here = read(name);
            SavedRun.Kinship kinship = here == null ? SavedRun.Kinship.PARTED : run.kinshipTo(here);
            if (kinship == SavedRun.Kinship.BEHIND) {
                longer = name;
            } else if (here != null && kinship != SavedRun.Kinship.PARTED) {
                best = kinship == SavedRun.Kinship.SAME ? here.mergedWith(best) : best;
                covered.add(name);
            }
        }
        String name = longer;
        if (longer.isEmpty()) {
            name = covered.isEmpty() ? freeName(run.standing().run()) : covered.remove(0);
            SavedRun here = read(name);
            if (here == null || !here.toJson().toString().equals(best.toJson().toString())) {
                write(name, best);
            }
            if (!copies.contains(name)) {
                copies.add(name);
            }
        }
        // Tabs that could not see each other's writes may have left the same moves in two places.
        for (int i = 0; i < covered.size() && vault.isStored(name); i++) {
            delete(covered.get(i));
        }
        return name;
    }

    /** Joins anew each run that this tab could not store, and that another tab has written since. */
    void rejoin() {
        List<SavedRun> held = new ArrayList<>();
        for (String name : vault.overtaken()) {
            SavedRun run = read(name);
            if (run != null) {
                held.add(run);
                vault.forget(name);
            }
        }
        if (!held.isEmpty()) {
            join(held);
        }
    }

    String freeName(String id) {
        String name = stem(id);
        for (int copy = 2; vault.text(name) != null; copy++) {
            name = stem(id) + COPY_MARK + copy;
        }
        return name;
    }

    private static String stem(String id) {
        return PREFIX + id.replace(COPY_MARK, '-');
    }

    /** Writes the run as one document, which is whole even if it can only be held in memory. */
    void write(String name, SavedRun run) {
        vault.writeText(name, PackShelf.shelve(run, vault).toString());
        if (vault.isStored(name)) {
            removePages(name);
        }
    }

    /**
     * Saves a run in play. Its full pages of moves go into documents of their own, and are not written again.
     *
     * @param pagesStored what the last call for this run returned, or 0
     */
    int update(String name, SavedRun run, int pagesStored) {
        int pages = run.log().size() - 1;
        boolean stored = pages > 0 && vault.isStored(name);
        for (int page = pagesStored; stored && page < pages; page++) {
            stored = vault.storeNow(pageName(name, page), run.log().get(page));
        }
        if (stored) {
            Json head = PackShelf.shelve(run.withLog(List.of(run.log().get(pages))), vault)
                    .put("pages", pages);
            if (vault.storeNow(name, head.toString())) {
                return pages;
            }
        }
        write(name, run);
        return 0;
    }

    void delete(String name) {
        removePages(name);
        vault.remove(name);
        PackShelf.sweep(vault);
    }

    /**
     * Makes room for a run that has just finished, by dropping the oldest finished one that is on no leaderboard.
     * Only one goes, so what an import brings past the limit is not swept away.
     */
    public void makeRoom() {
        if (vault.names(PREFIX).size() <= SIZE) {
            return;
        }
        List<String> leading = new ArrayList<>();
        for (ModeName mode : ModeName.ALL) {
            for (Leader leader : vault.read(new Leaderboard(mode), List.of())) {
                leading.add(leader.run());
            }
        }
        int finished = 0;
        String oldest = "";
        for (Entry entry : all()) {
            Standing standing = entry.run.standing();
            finished += standing.finished() ? 1 : 0;
            if (entry.run.state() == null && !leading.contains(standing.run())) {
                oldest = entry.name;
            }
        }
        if (finished > SIZE && !oldest.isEmpty()) {
            delete(oldest);
        }
    }

    private void removePages(String name) {
        for (int page = 0; vault.text(pageName(name, page)) != null; page++) {
            vault.remove(pageName(name, page));
        }
    }

    private static String pageName(String name, int page) {
        return "moves:" + page + ":" + name.substring(PREFIX.length());
    }
}
