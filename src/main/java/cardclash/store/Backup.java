package cardclash.store;

import cardclash.core.DataException;
import cardclash.core.Json;
import cardclash.core.Text;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/**
 * Everything stored, as one document. Reading checks all of it before anything changes. Only a mode's rules can
 * check its runs, and the page loads those one mode at a time, so that is left to the caller.
 */
public final class Backup {
    private static final String APP = "card-clash";

    /** A run's document, still to be checked by {@link RunSlot#problemWith}. */
    public record RunText(ModeName mode, String name, String text) {
        public String label() {
            return RunSlot.currentLabel(mode);
        }
    }

    private final List<Consumer<Vault>> merges = new ArrayList<>();
    private final List<RunText> runs = new ArrayList<>();

    private Backup() {}

    /** The stored runs. Before an export, pass each one that its mode cannot read to {@link #setAside}. */
    public static List<RunText> runsIn(Vault vault) {
        List<RunText> runs = new ArrayList<>();
        for (ModeName mode : ModeName.ALL) {
            for (String name : runNames(mode)) {
                String text = vault.text(name);
                if (text != null) {
                    runs.add(new RunText(mode, name, text));
                }
            }
        }
        return runs;
    }

    public static void setAside(Vault vault, RunText run, String problem) {
        if (run.text().equals(vault.text(run.name()))) {
            vault.reject(run.name(), run.label(), problem);
        }
    }

    public static String export(Vault vault) {
        Json documents = Json.object();
        for (Slot<?> slot : slots()) {
            copyOut(slot, vault, documents);
        }
        for (RunText run : runsIn(vault)) {
            try {
                documents.put(run.name(), Json.parse(run.text()));
            } catch (DataException e) {
                setAside(vault, run, String.valueOf(e.getMessage()));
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

    /** Reads an export, or throws a {@link DataException} that names the cause. */
    public static Backup read(String text) {
        String start = Text.trim(text);
        if (!start.isEmpty() && start.charAt(0) != '{') {
            throw new DataException("it is not a Card Clash backup");
        }
        Json file = Json.parse(text);
        file.require(
                file.has("app") && file.get("app").toString().equals("\"" + APP + "\""), "is not a Card Clash backup");
        Slot.checkFormat(file);
        Backup backup = new Backup();
        for (Json document : file.get("documents").members()) {
            backup.take(document);
        }
        Json setAside = file.get("setAside");
        setAside.require(setAside.members().size() <= 1000, "is too long");
        for (Json entry : setAside.members()) {
            String kept = entry.asText(BackupFile.MAX_BYTES);
            backup.merges.add(vault -> vault.keep(entry.name(), kept));
        }
        return backup;
    }

    public List<RunText> runs() {
        return runs;
    }

    /**
     * Merges the backup into the vault. Returns the modes whose own saved run had to make way, as at a restart.
     *
     * @throws DataException if that would leave a stored run in memory alone
     */
    public List<ModeName> restore(Vault vault) {
        Map<ModeName, String> displaced = new LinkedHashMap<>();
        for (RunText run : runs) {
            String local = vault.text(run.name());
            if (local != null && !local.equals(run.text()) && run.name().equals(RunSlot.currentName(run.mode()))) {
                displaced.put(run.mode(), local);
            }
        }
        for (Map.Entry<ModeName, String> entry : displaced.entrySet()) {
            if (!vault.storeNow(RunSlot.previousName(entry.getKey()), entry.getValue())) {
                throw new DataException(
                        "storage has no room to keep your " + entry.getKey().name() + " run beside it");
            }
        }
        for (RunText run : runs) {
            if (!displaced.containsKey(run.mode()) || run.name().equals(RunSlot.currentName(run.mode()))) {
                vault.writeText(run.name(), run.text());
            }
        }
        for (Consumer<Vault> merge : merges) {
            merge.accept(vault);
        }
        return new ArrayList<>(displaced.keySet());
    }

    private void take(Json document) {
        for (Slot<?> slot : slots()) {
            if (slot.name().equals(document.name())) {
                takeWhole(slot, document);
                return;
            }
        }
        for (ModeName mode : ModeName.ALL) {
            if (runNames(mode).contains(document.name())) {
                runs.add(new RunText(mode, document.name(), document.toString()));
                return;
            }
        }
        throw document.problem("is unknown to this version of Card Clash");
    }

    private <T> void takeWhole(Slot<T> slot, Json document) {
        Salvage salvage = new Salvage();
        T imported = slot.decode(document, salvage);
        String problem = salvage.problem();
        if (problem != null) {
            throw new DataException(problem);
        }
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

    private static List<String> runNames(ModeName mode) {
        return List.of(RunSlot.currentName(mode), RunSlot.previousName(mode));
    }

    /** Every document that can be read without a mode's rules. */
    private static List<Slot<?>> slots() {
        List<Slot<?>> slots = new ArrayList<>();
        slots.add(Settings.SLOT);
        slots.add(History.SLOT);
        for (ModeName mode : ModeName.ALL) {
            slots.add(new Leaderboard(mode));
            slots.add(new Profile.Format(mode));
            slots.add(new Totals.Format(mode));
        }
        return slots;
    }
}
