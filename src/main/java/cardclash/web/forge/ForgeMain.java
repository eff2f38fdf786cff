package cardclash.web.forge;

import cardclash.forge.Forge;
import cardclash.forge.ForgeRun;
import cardclash.store.ModeName;
import cardclash.store.RunFormat;
import cardclash.web.shell.App;
import org.teavm.jso.JSExport;

/** The entry point of Signal Forge's bundle. */
public final class ForgeMain {
    private static final RunFormat<ForgeRun> RUNS = new RunFormat<>(ModeName.FORGE, Forge.MODE);

    private ForgeMain() {}

    public static void main(String[] args) {
        App.launch(RUNS, ForgeScreen::new);
    }

    /** For the history and backups in a page of any mode. */
    @JSExport
    public static String readRun(String document) {
        return RUNS.verdictOn(document);
    }
}
