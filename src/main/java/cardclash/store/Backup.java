package cardclash.store;

import cardclash.core.data.DataException;
import cardclash.core.data.Json;
import cardclash.core.data.Text;
import cardclash.core.pack.Pack;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Everything stored, as one document. Reading checks all of it before anything changes, and restoring is a union. */
public final class Backup {
    /** Room for all that a browser can store, at three bytes a character. */
    public static final int MAX_BYTES = 16_000_000;

    private static final String APP = "card-clash";

    private final List<Consumer<Vault>> merges = new ArrayList<>();
    private final List<SavedRun> runs = new ArrayList<>();

    private Backup() {}

    /** The runs that {@link #export} has checked. */
    public static List<RunReader.Unchecked> runsIn(Vault vault) {
        List<RunReader.Unchecked> runs = FormatOne.runsIn(vault);
        for (History.Entry entry : new History(vault).all()) {
            if (entry.run().state() != null) {
                runs.add(new RunReader.Unchecked(
                        entry.run().standing().mode(), entry.run().toJson()));
            }
        }
        return runs;
    }

    /** A run that its mode cannot read is set aside first, so that the file can be imported. */
    public static String export(Vault vault, RunReader reader, Calendar calendar) {
        Json documents = Json.object();
        for (ModeName mode : ModeName.ALL) {
            FormatOne.migrate(vault, mode, reader, calendar);
            copyUnmigrated(mode, vault, documents);
        }
        for (Slot<?> slot : slots()) {
            copyOut(slot, vault, documents);
        }
        Map<String, String> packs = new LinkedHashMap<>();
        for (History.Entry entry : new History(vault).all()) {
            ModeName mode = entry.run().standing().mode();
            try {
                if (entry.run().state() != null) {
                    reader.read(mode, entry.run().toJson());
                }
                documents.put(entry.name(), PackShelf.shelve(entry.run(), packs));
            } catch (DataException e) {
                vault.reject(entry.name(), History.label(mode), e);
            }
        }
        Json file = Json.object().put("app", APP).put("format", Slot.FORMAT).put("documents", documents);
        if (!packs.isEmpty()) {
            file.put("packs", texts(packs));
        }
        return file.put("setAside", texts(vault.setAside())) + "\n";
    }

    static Json texts(Map<String, String> byName) {
        Json out = Json.object();
        for (Map.Entry<String, String> entry : byName.entrySet()) {
            out.put(entry.getKey(), entry.getValue());
        }
        return out;
    }

    /** Opens an export of any format, or throws a {@link DataException} that names the cause. */
    public static Json parse(String text) {
        String start = Text.trim(text);
        Json file = start.isEmpty() || start.charAt(0) == '{' ? Json.parse(text) : Json.object();
        if (!file.has("app") || !file.get("app").toString().equals("\"" + APP + "\"")) {
            throw new DataException("it is not a Card Clash backup");
        }
        Slot.checkFormat(file);
        for (Json document : file.get("documents").members()) {
            PackShelf.unshelve(document, key -> file.get("packs").get(key).asText(Pack.MAX_BYTES));
        }
        return file;
    }

    /** The runs that {@link #read} has checked. */
    public static List<RunReader.Unchecked> runsIn(Json file) {
        List<RunReader.Unchecked> runs = new ArrayList<>();
        for (Json document : file.get("documents").members()) {
            ModeName mode = playableIn(document);
            if (mode != null) {
                runs.add(new RunReader.Unchecked(mode, document));
            }
        }
        return runs;
    }

    /** The mode of a run that holds a snapshot; null for any other document. */
    private static @Nullable ModeName playableIn(Json document) {
        if (document.name().startsWith(History.PREFIX)) {
            SavedRun run = SavedRun.read(document);
            return run.state() == null ? null : run.standing().mode();
        }
        for (ModeName mode : ModeName.ALL) {
            if (FormatOne.runNames(mode).contains(document.name())) {
                return mode;
            }
        }
        return null;
    }

    /** Reads all that {@link #parse} opened, or throws a {@link DataException} that names the cause. */
    public static Backup read(Json file, RunReader reader) {
        Backup backup = new Backup();
        for (Json document : file.get("documents").members()) {
            backup.take(document, reader);
        }
        Json setAside = file.get("setAside");
        setAside.require(setAside.members().size() <= 10_000, "is too long");
        for (Json entry : setAside.members()) {
            String kept = entry.asText(MAX_BYTES);
            backup.merges.add(vault -> vault.keep(entry.name(), kept));
        }
        return backup;
    }

    /** Joins the backup with the vault. Returns how many runs that added to the history or took further. */
    public int restore(Vault vault, RunReader reader, Calendar calendar) {
        for (ModeName mode : ModeName.ALL) {
            FormatOne.migrate(vault, mode, reader, calendar);
        }
        History history = new History(vault);
        Map<String, Integer> movesBefore = new LinkedHashMap<>();
        for (History.Entry entry : history.all()) {
            movesBefore.put(entry.name(), entry.run().moves());
        }
        for (Consumer<Vault> merge : merges) {
            merge.accept(vault);
        }
        List<String> names = history.add(runs);
        for (ModeName mode : ModeName.ALL) {
            bookmark(mode, names, history, new Bookmarks(mode, vault, calendar));
        }
        int gained = 0;
        for (History.Entry entry : history.all()) {
            boolean further = entry.run().moves() > movesBefore.getOrDefault(entry.name(), -1);
            gained += further && entry.run().isTouched() ? 1 : 0;
        }
        return gained;
    }

    /** Continue leads to whichever run was played last, on either device. The others are put away. */
    private void bookmark(ModeName mode, List<String> names, History history, Bookmarks bookmarks) {
        List<String> playable = new ArrayList<>();
        String last = bookmarks.marks().last();
        SavedRun latest = history.read(last);
        for (int i = 0; i < runs.size(); i++) {
            boolean ours = runs.get(i).standing().mode().is(mode);
            SavedRun run = ours && runs.get(i).state() != null ? history.read(names.get(i)) : null;
            if (run != null && run.state() != null) {
                playable.add(names.get(i));
                if (latest == null || isBetterToContinue(run, latest)) {
                    last = names.get(i);
                    latest = run;
                }
            }
        }
        if (!last.equals(bookmarks.marks().last())) {
            bookmarks.move(last, "");
        }
        for (String name : playable) {
            if (!bookmarks.marks().hold(name)) {
                bookmarks.bank(name, "");
                bookmarks.putAway(name);
            }
        }
    }

    private static boolean isBetterToContinue(SavedRun run, SavedRun than) {
        if (!run.isTouched() || !than.isTouched()) {
            return run.isTouched();
        }
        return History.isLater(run, than)
                && (!run.standing().finished() || than.standing().finished());
    }

    private void take(Json document, RunReader reader) {
        ModeName mode = playableIn(document);
        if (mode != null) {
            runs.add(checked(mode, document, reader));
            return;
        }
        if (document.name().startsWith(History.PREFIX)) {
            runs.add(SavedRun.read(document));
            return;
        }
        if (document.name().equals(FormatOne.HISTORY)) {
            Salvage salvage = new Salvage();
            runs.addAll(FormatOne.results(document, salvage));
            salvage.throwIfDamaged();
            return;
        }
        for (Slot<?> slot : slots()) {
            if (slot.name().equals(document.name())) {
                takeWhole(slot, document);
                return;
            }
        }
        throw document.problem("is unknown to this version of Card Clash");
    }

    private static SavedRun checked(ModeName mode, Json document, RunReader reader) {
        SavedRun run;
        try {
            run = reader.read(mode, document);
        } catch (DataException e) {
            throw new DataException(e.plain(), "in " + document.name() + ", " + e.getMessage());
        }
        if (run == null) {
            throw new DataException("it needs " + mode.name() + ", which could not be loaded; check your connection");
        }
        return run;
    }

    private <T> void takeWhole(Slot<T> slot, Json document) {
        Salvage salvage = new Salvage();
        T imported = slot.decode(document, salvage);
        salvage.throwIfDamaged();
        merges.add(vault -> {
            T local = vault.read(slot);
            vault.write(slot, local == null ? imported : slot.merge(local, imported));
        });
    }

    private static <T> void copyOut(Slot<T> slot, Vault vault, Json documents) {
        T value = vault.read(slot);
        if (value != null) {
            documents.put(slot.name(), slot.encode(value));
        }
    }

    /** Runs of format 1 stay as they are while their mode cannot be loaded. */
    private static void copyUnmigrated(ModeName mode, Vault vault, Json documents) {
        for (String name : FormatOne.runNames(mode)) {
            Json document = FormatOne.document(vault, mode, name);
            if (document != null) {
                documents.put(name, document);
            }
        }
    }

    /** Every document but the runs and the bookmarks. */
    private static List<Slot<?>> slots() {
        List<Slot<?>> slots = new ArrayList<>();
        slots.add(Settings.SLOT);
        slots.add(TextSlot.LAST_NAME);
        slots.add(PackLibrary.SLOT);
        for (ModeName mode : ModeName.ALL) {
            slots.add(new Leaderboard(mode));
            slots.add(new Profile.Format(mode));
            slots.add(new Totals.Format(mode));
        }
        return slots;
    }
}
