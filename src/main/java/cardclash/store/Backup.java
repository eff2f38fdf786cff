package cardclash.store;

import cardclash.core.data.DataException;
import cardclash.core.data.Json;
import cardclash.core.data.Text;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** Everything stored, as one document. Reading checks all of it before anything changes, and restoring is a union. */
public final class Backup {
    private static final String APP = "card-clash";

    private final List<Consumer<Vault>> merges = new ArrayList<>();
    private final List<SavedRun> runs = new ArrayList<>();

    private Backup() {}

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
        for (History.Entry entry : new History(vault).all()) {
            ModeName mode = entry.run().standing().mode();
            try {
                if (entry.run().state() != null && reader.knows(mode)) {
                    reader.read(mode, entry.run().toJson());
                }
                documents.put(entry.name(), entry.run().toJson());
            } catch (DataException e) {
                vault.reject(entry.name(), History.label(mode), e);
            }
        }
        Json setAside = Json.object();
        for (Map.Entry<String, String> entry : vault.setAside().entrySet()) {
            setAside.put(entry.getKey(), entry.getValue());
        }
        return Json.object()
                        .put("app", APP)
                        .put("format", Slot.FORMAT)
                        .put("documents", documents)
                        .put("setAside", setAside)
                + "\n";
    }

    /** Reads an export of any format, or throws a {@link DataException} that names the cause. */
    public static Backup read(String text, RunReader reader) {
        String start = Text.trim(text);
        Json file = start.isEmpty() || start.charAt(0) == '{' ? Json.parse(text) : Json.object();
        if (!file.has("app") || !file.get("app").toString().equals("\"" + APP + "\"")) {
            throw new DataException("it is not a Card Clash backup");
        }
        Slot.checkFormat(file);
        Backup backup = new Backup();
        for (Json document : file.get("documents").members()) {
            backup.take(document, reader);
        }
        Json setAside = file.get("setAside");
        setAside.require(setAside.members().size() <= 10_000, "is too long");
        for (Json entry : setAside.members()) {
            String kept = entry.asText(BackupFile.MAX_BYTES);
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
            boolean ours = runs.get(i).standing().mode().id().equals(mode.id());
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
        if (document.name().startsWith(History.PREFIX)) {
            SavedRun run = SavedRun.read(document);
            runs.add(run.state() == null ? run : checked(run.standing().mode(), document, reader));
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
        for (ModeName mode : ModeName.ALL) {
            if (FormatOne.runNames(mode).contains(document.name())) {
                runs.add(checked(mode, document, reader));
                return;
            }
        }
        throw document.problem("is unknown to this version of Card Clash");
    }

    private static SavedRun checked(ModeName mode, Json document, RunReader reader) {
        if (!reader.knows(mode)) {
            throw new DataException("it needs " + mode.name() + ", which could not be loaded; check your connection");
        }
        try {
            return reader.read(mode, document);
        } catch (DataException e) {
            throw new DataException(e.plain(), "in " + document.name() + ", " + e.getMessage());
        }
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
            String text = vault.text(name);
            try {
                if (text != null) {
                    documents.put(name, Json.parse(text));
                }
            } catch (DataException e) {
                vault.reject(name, History.label(mode), e);
            }
        }
    }

    /** Every document but the runs and the bookmarks. */
    private static List<Slot<?>> slots() {
        List<Slot<?>> slots = new ArrayList<>();
        slots.add(Settings.SLOT);
        slots.add(LastName.SLOT);
        for (ModeName mode : ModeName.ALL) {
            slots.add(new Leaderboard(mode));
            slots.add(new Profile.Format(mode));
            slots.add(new Totals.Format(mode));
        }
        return slots;
    }
}
