package cardclash.store;

import cardclash.core.data.DataException;
import cardclash.core.data.Json;
import cardclash.core.pack.PackStack;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Holds each version of a pack once, however many runs were played with it. A run's document names its packs in
 * "packKeys", in place of the texts in "packs".
 */
final class PackShelf {
    private static final String PREFIX = "pack:";
    private static final String KEYS = "packKeys";

    private PackShelf() {}

    /** The run's document, once its packs are in the store. If they do not fit there, it holds them itself. */
    static Json shelve(SavedRun run, Vault vault) {
        List<String> keys = new ArrayList<>();
        for (String text : run.packs()) {
            String key = keyOf(text, vault::text);
            if (vault.text(key) == null && !vault.storeNow(key, text)) {
                return run.toJson();
            }
            keys.add(key);
        }
        return naming(run, keys);
    }

    /** The same for a backup, whose shelf is a map. */
    static Json shelve(SavedRun run, Map<String, String> shelf) {
        List<String> keys = new ArrayList<>();
        for (String text : run.packs()) {
            String key = keyOf(text, shelf::get);
            shelf.put(key, text);
            keys.add(key);
        }
        return naming(run, keys);
    }

    /** Gives a run's document the texts that it names. */
    static Json unshelve(Json document, Function<String, @Nullable String> shelf) {
        if (!document.has(KEYS)) {
            return document;
        }
        Json texts = Json.array();
        for (Json key : document.get(KEYS).asList(1, PackStack.MAX_PACKS)) {
            String name = key.asText(Run.ID_LENGTH);
            String text = name.startsWith(PREFIX) ? shelf.apply(name) : null;
            if (text == null) {
                throw new DataException("the pack that it was played with is missing");
            }
            texts.add(Json.of(text));
        }
        return document.put("packs", texts);
    }

    /** Removes the packs that no run names any more, counting runs that are set aside. */
    static void sweep(Vault vault) {
        List<String> unused = vault.names(PREFIX);
        if (unused.isEmpty()) {
            return;
        }
        List<String> documents = new ArrayList<>(vault.setAside().values());
        for (String name : vault.names(History.PREFIX)) {
            documents.add(String.valueOf(vault.text(name)));
        }
        for (String key : unused) {
            boolean named = false;
            for (String document : documents) {
                named = named || document.contains(key);
            }
            if (!named) {
                vault.remove(key);
            }
        }
    }

    private static Json naming(SavedRun run, List<String> keys) {
        return keys.isEmpty() ? run.toJson() : run.withoutPacks().toJson().put(KEYS, Json.of(keys, Json::of));
    }

    /** Two texts may share a hash, so the key's text is compared as well. */
    private static String keyOf(String text, Function<String, @Nullable String> shelf) {
        for (int hash = text.hashCode(); ; hash++) {
            String key = PREFIX + Integer.toHexString(hash);
            String there = shelf.apply(key);
            if (there == null || there.equals(text)) {
                return key;
            }
        }
    }
}
