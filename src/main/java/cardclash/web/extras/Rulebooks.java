package cardclash.web.extras;

import cardclash.core.data.Json;
import cardclash.store.ModeName;
import cardclash.store.RunFormat;
import cardclash.store.RunReader;
import cardclash.store.SavedRun;
import cardclash.web.dom.Bundles;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import org.teavm.jso.JSObject;

/** Has runs read by the bundles of their own modes. */
final class Rulebooks implements RunReader {
    /** What each mode's bundle exports. */
    interface ModeModule extends JSObject {
        String readRun(String document);
    }

    private final Map<String, ModeModule> modules = new LinkedHashMap<>();
    private int awaited;

    private Rulebooks() {}

    /** Calls back once each mode has arrived or failed to. */
    static void load(List<ModeName> modes, Consumer<RunReader> done) {
        Rulebooks books = new Rulebooks();
        books.awaited = modes.size() + 1;
        Runnable arrived = () -> {
            if (--books.awaited == 0) {
                done.accept(books);
            }
        };
        for (ModeName mode : modes) {
            Bundles.<ModeModule>load(
                    mode.id(),
                    module -> {
                        books.modules.put(mode.id(), module);
                        arrived.run();
                    },
                    reason -> arrived.run());
        }
        arrived.run();
    }

    @Override
    public boolean knows(ModeName mode) {
        return modules.containsKey(mode.id());
    }

    @Override
    public SavedRun read(ModeName mode, Json document) {
        return RunFormat.accept(Objects.requireNonNull(modules.get(mode.id())).readRun(document.toString()));
    }
}
