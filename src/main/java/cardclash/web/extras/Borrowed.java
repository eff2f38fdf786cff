package cardclash.web.extras;

import cardclash.core.data.Json;
import cardclash.store.SavedRun;
import cardclash.store.Vault;
import cardclash.web.dom.BrowserStore;
import cardclash.web.shell.Host;
import java.util.function.Consumer;
import java.util.function.Function;

/** The game's vault, with whatever it holds only in memory, for the length of one job. */
public final class Borrowed implements Vault.Listener {
    private final Host host;

    private Borrowed(Host host) {
        this.host = host;
    }

    public static <T> T read(Host host, Function<Vault, T> job) {
        Vault vault = new Vault(new BrowserStore(), new Borrowed(host));
        vault.resume(host.lendVault());
        try {
            return job.apply(vault);
        } finally {
            host.returnVault(vault.suspend());
        }
    }

    /** The run or replay on screen. There must be one. */
    static SavedRun run(Host host) {
        return SavedRun.read(Json.parse(host.run()));
    }

    static void change(Host host, Consumer<Vault> job) {
        read(host, vault -> {
            job.accept(vault);
            return vault;
        });
    }

    @Override
    public void unreadable(String message, String detail) {
        host.notice("unreadable-" + message.hashCode(), "⚠️", message, detail);
    }

    /** The game's own vault reports this when it takes over again. */
    @Override
    public void saving(boolean working) {}
}
